import type { Daily } from "@feverline/protocol/deals";
import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import { api } from "../../connection/api.ts";
import { useMe } from "../../connection/me.ts";
import { t } from "./messages.ts";

const REFRESH_MS = 30_000;
const AWAITING_EXPERT_MS = 3000;

export function hasExpert(ranking: NonNullable<Daily["rankings"]>[number]): boolean {
  return ranking.entries.some(({ place }) => place === null);
}

/** Today's, without a day. */
export function useDaily(day?: string): UseQueryResult<Daily> {
  return useQuery({
    queryKey: ["daily", day, useMe().data?.id],
    queryFn: () => api("getDaily", { day }),
    refetchInterval: ({ state }) =>
      (state.data?.rankings ?? []).every(hasExpert) ? REFRESH_MS : AWAITING_EXPERT_MS,
    gcTime: 0,
  });
}

export function turnout({ finished, playing }: Daily): string {
  const first = finished > 0 ? t("daily.finished", { count: finished }) : t("daily.nobody");
  return playing > 0 ? `${first} ${t("daily.playing", { count: playing })}` : first;
}
