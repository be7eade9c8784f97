import type { Person } from "@feverline/protocol/basics";
import { type UseQueryResult, useQuery, useQueryClient } from "@tanstack/react-query";
import { api } from "./api.ts";

const ME = ["me"];

/** The data is `null` for a visitor who has not given a name yet. */
export function useMe(): UseQueryResult<Person | null> {
  return useQuery({ queryKey: ME, queryFn: async () => (await api("getMe", {})).person, staleTime: 60_000 });
}

/** Names the visitor, which signs them in, or renames them. */
export function useSetName(): (name: string) => Promise<void> {
  const queries = useQueryClient();
  return async (name) => {
    const { person } = await api("setName", { name });
    queries.setQueryData(ME, person);
  };
}
