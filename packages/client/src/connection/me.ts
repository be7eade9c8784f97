import type { Person } from "@feverline/protocol/basics";
import { type UseQueryResult, useQuery, useQueryClient } from "@tanstack/react-query";
import { api } from "./api.ts";

const ME = { queryKey: ["me"], queryFn: () => api("getMe", {}), staleTime: 60_000 };

/** The data is `null` for a visitor who has not given a name yet. */
export function useMe(): UseQueryResult<Person | null> {
  return useQuery({ ...ME, select: ({ person }) => person });
}

/** Whether this browser was someone's, and has been signed out from another. */
export function useIsSignedOut(): boolean {
  return useQuery(ME).data?.signedOut ?? false;
}

/** Names the visitor, which signs them in, or renames them. */
export function useSetName(): (name: string) => Promise<void> {
  const queries = useQueryClient();
  return async (name) => {
    queries.setQueryData(ME.queryKey, await api("setName", { name }));
  };
}
