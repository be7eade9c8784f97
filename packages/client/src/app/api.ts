import { createApi } from "@feverline/protocol/api";
import { type Problem, ProblemError } from "@feverline/protocol/errors";
import { type UseMutationResult, useMutation } from "@tanstack/react-query";

export const api = createApi((path, init) => fetch(path, init));

const PASSING_CODES = ["offline", "unavailable", "internal", "too-fast"];

export function problemOf(error: Error): Problem {
  return error instanceof ProblemError ? error : { code: "internal", message: error.message };
}

/** Whether asking again might get a different answer. */
export function isPassing(problem: Problem | Error): boolean {
  return "code" in problem && PASSING_CODES.includes(problem.code);
}

export type Errand = UseMutationResult<unknown, Error, () => Promise<unknown>>;

/** Runs any request, so that a group of controls can share one pending state and one place for an error. */
export function useErrand(): Errand {
  return useMutation({ mutationFn: (request: () => Promise<unknown>) => request() });
}
