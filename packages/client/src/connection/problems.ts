import { type Problem, ProblemError } from "@feverline/protocol/errors";

/** The errors that are worth retrying, of a request, a sync or a command alike. */
const PASSING_CODES = ["offline", "unavailable", "internal", "too-fast"];
/** How many more times a request is made after one of those. */
export const RETRIES = 2;

export function problemOf(error: Error): Problem {
  return error instanceof ProblemError ? error : { code: "internal", message: error.message };
}

/** Whether asking again might get a different answer. */
export function isPassing(problem: Problem | Error): boolean {
  return "code" in problem && PASSING_CODES.includes(problem.code);
}
