import type { Output } from "@feverline/protocol/routes";
import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import { api } from "../../connection/api.ts";
import { useMe } from "../../connection/me.ts";

export type OwnTable = Output<"myTables">["tables"][number];
export type OwnCampaign = Output<"myCampaigns">["campaigns"][number];

const REFRESH_MS = 15_000;

/** Every list under the key `["mine"]` is fetched again when something moves between them. */
export function useOwnList<K extends "myTables" | "myCampaigns" | "myDeletedCampaigns">(
  route: K,
): UseQueryResult<Output<K>> {
  const { data: me } = useMe();
  return useQuery({
    queryKey: ["mine", route, me?.id],
    queryFn: () => api(route, {} as never),
    enabled: Boolean(me),
    refetchInterval: REFRESH_MS,
    refetchIntervalInBackground: route !== "myDeletedCampaigns",
  });
}

/** Why a table or a campaign is listed under "Waiting for you", if it is. */
export function summonsOf(group: OwnTable | OwnCampaign): "vote" | "move" | "deposed" | undefined {
  if (group.voteForYou) return "vote";
  if ("waitingForYou" in group && group.waitingForYou) return "move";
  return group.deposed ? "deposed" : undefined;
}
