import { createApi } from "@feverline/protocol/api";
import { type UseMutationResult, useMutation } from "@tanstack/react-query";

export const api = createApi((path, init) => fetch(path, init));

export type SharedMutation = UseMutationResult<unknown, Error, () => Promise<unknown>>;

/** Runs any request, so that a group of controls can share one pending state and one place for an error. */
export function useSharedMutation(): SharedMutation {
  return useMutation({ mutationFn: (request: () => Promise<unknown>) => request() });
}
