import type { Campaign } from "@feverline/protocol/campaign";
import { MAX_SEATS } from "@feverline/protocol/limits";
import type { Table } from "@feverline/protocol/table";
import { useQuery } from "@tanstack/react-query";
import { Play } from "lucide-react";
import type { ReactElement } from "react";
import { useLocation } from "wouter";
import { api, useSharedMutation } from "../../connection/api.ts";
import { monthName } from "../../table/campaign/months.ts";
import { Button } from "../../ui/controls/button.tsx";
import { Notice } from "../../ui/controls/states.tsx";
import { t } from "./messages.ts";

export function useCurrentTable({ id, currentTableId }: Campaign): Table | undefined {
  // Under the campaign's key, since a change to its table is announced as one to the campaign too.
  return useQuery({
    queryKey: ["campaign", id, currentTableId],
    queryFn: () => api("getTable", { tableId: currentTableId ?? "" }),
    enabled: currentTableId !== null,
  }).data;
}

function wayIn(
  { currentStatus, gathering, attempt, you }: Campaign,
  table: Table | undefined,
): "open" | "retry" | "sit" | "waiting" | "playing" {
  const filled = table?.seats.filter(({ person, bot }) => person ?? bot);
  const isOut = filled?.every(({ person }) => person?.id !== you.personId);
  if (gathering && filled && isOut) return filled.length < MAX_SEATS ? "sit" : (currentStatus ?? "open");
  if (currentStatus === "waiting" || (currentStatus && !gathering)) return currentStatus;
  return attempt > 1 ? "retry" : "open";
}

/** A player's one way into the campaign's next game, whoever pressed it first. */
export function PlayButton({ campaign }: { campaign: Campaign }): ReactElement {
  const [, navigate] = useLocation();
  const mutation = useSharedMutation();
  const table = useCurrentTable(campaign);
  const play = async (): Promise<void> =>
    navigate(`/tables/${(await api("playNextGame", { campaignId: campaign.id })).id}`);
  return (
    <>
      {mutation.error && <Notice tone="danger">{mutation.error.message}</Notice>}
      <Button
        variant="primary"
        icon={Play}
        isPending={mutation.isPending}
        onPress={() => mutation.mutate(play)}
      >
        {t(`next.${wayIn(campaign, table)}`, { month: monthName(campaign.month) })}
      </Button>
    </>
  );
}
