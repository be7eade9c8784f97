import type { Table } from "@feverline/protocol/table";
import { type ReactElement, type ReactNode, useState } from "react";
import { Redirect } from "wouter";
import { useStanding } from "../campaign/after-game.tsx";

function screenOf(tableId: string): ReactElement {
  return <Redirect to={`/tables/${tableId}?view=screen`} replace />;
}

function CampaignFollower({ campaignId, tableId }: { campaignId: string; tableId: string }): ReactNode {
  const { games = [], currentTableId } = useStanding(campaignId) ?? {};
  return games.at(-1) === tableId && currentTableId && screenOf(currentTableId);
}

/** Takes a finished game's shared screen on to the group's next, since nobody stands at a television to press a button. */
export default function ScreenFollower({
  table: { id, campaignId, rematchId },
}: {
  table: Table;
}): ReactNode {
  const [isOldGame] = useState(rematchId !== null);
  if (campaignId) return <CampaignFollower campaignId={campaignId} tableId={id} />;
  return rematchId && !isOldGame && screenOf(rematchId);
}
