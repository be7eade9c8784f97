import type { NightPlan } from "@feverline/protocol/night";
import {
  type UseMutationResult,
  type UseQueryResult,
  useMutation,
  useQuery,
  useQueryClient,
} from "@tanstack/react-query";
import { api } from "../../../connection/api.ts";

/** The server announces every change, but not that a time has passed. */
const REFRESH_MS = 60_000;

function keyOf(campaignId: string): unknown[] {
  return ["campaign", campaignId, "night"];
}

export function useNight(campaignId: string): UseQueryResult<NightPlan> {
  return useQuery({
    queryKey: keyOf(campaignId),
    queryFn: () => api("getNight", { campaignId }),
    refetchInterval: REFRESH_MS,
    gcTime: 0,
  });
}

/** Changes go one at a time, so that the last one made is the one that stands. Each is pending until it shows. */
export function useNightChange<Input, Output>(
  campaignId: string,
  change: (input: Input) => Promise<Output>,
): UseMutationResult<Output, Error, Input> {
  const queries = useQueryClient();
  return useMutation({
    scope: { id: "night" },
    mutationFn: change,
    onSettled: () => queries.invalidateQueries({ queryKey: keyOf(campaignId) }),
  });
}
