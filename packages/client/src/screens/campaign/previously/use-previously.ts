import type { Output } from "@feverline/protocol/routes";
import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import { api } from "../../../connection/api.ts";
import { useUnfinished } from "../../../ui/preferences/unfinished.ts";

export function usePreviously(campaignId: string): UseQueryResult<Output<"getPreviously">> {
  return useQuery({
    queryKey: ["campaign", campaignId, "previously"],
    queryFn: () => api("getPreviously", { campaignId }),
    gcTime: 0,
  });
}

/** A tab may stay open from one week's game to the next. */
const OFFER_LASTS_MS = 24 * 60 * 60_000;

/** Whether to offer it unasked, and how to say that it has been: once is enough, at home or at the table. */
export function useOffer(campaignId: string): [boolean, () => void] {
  const { data } = usePreviously(campaignId);
  const [offeredAtMs = 0, setOfferedAtMs] = useUnfinished<number>(`previously.${campaignId}`);
  return [data?.due === true && Date.now() - offeredAtMs > OFFER_LASTS_MS, () => setOfferedAtMs(Date.now())];
}
