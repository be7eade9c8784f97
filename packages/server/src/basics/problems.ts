import { type ErrorCode, type Problem, ProblemError } from "@feverline/protocol/errors";
import { RefusedError } from "@feverline/rules/engine/refusal";
import type { Logger } from "pino";
import type { z } from "zod";
import { isDiskFull, isOutage } from "./failures.ts";

export function problem(code: ErrorCode, message: string): ProblemError {
  return new ProblemError({ code, message });
}

/** Why the server cannot start, in one line for its operator. */
export class StartupError extends Error {
  override name = "StartupError";
}

export function parse<S extends z.ZodType>(schema: S, input: unknown): z.output<S> {
  const parsed = schema.safeParse(input);
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  const field = issue?.path.findLast((key) => typeof key === "string") ?? "message";
  const fault = issue?.message ?? "is not valid";
  // Our own schemas word a fault as the rest of a sentence; zod's own begin with a capital.
  const sentence = /^[a-z]/.test(fault) ? `The ${field} ${fault}.` : `The ${field} is not valid. ${fault}.`;
  throw problem("malformed", sentence.slice(0, 300));
}

/** What to tell a client of anything thrown. The details of an unexpected error go to the log alone. */
export function toProblem(error: unknown, log: Logger): Problem {
  if (error instanceof ProblemError) return { code: error.code, message: error.message };
  if (error instanceof RefusedError) return error.refusal;
  if (isDiskFull(error)) {
    log.warn({ err: error }, "the database's disk is full");
    return { code: "unavailable", message: "The server's disk is full. Whoever runs it has to make room." };
  }
  if (isOutage(error)) {
    log.warn({ err: error }, "the database did not answer");
    return { code: "unavailable", message: "The server cannot reach its database. Try again in a moment." };
  }
  log.error({ err: error }, "a request failed");
  return { code: "internal", message: "Something went wrong on the server. Nothing was changed." };
}
