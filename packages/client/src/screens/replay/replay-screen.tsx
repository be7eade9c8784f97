import type { Table } from "@feverline/protocol/table";
import type { Engine } from "@feverline/rules/engine/game";
import { useQuery } from "@tanstack/react-query";
import type { ReactElement } from "react";
import { useParams } from "wouter";
import { api } from "../../connection/api.ts";
import { problemOf } from "../../connection/problems.ts";
import { type Moment, momentAt, readTimeline, type Timeline } from "../../connection/timeline.ts";
import { LinkButton } from "../../ui/controls/button.tsx";
import { LoadingScreen } from "../../ui/controls/states.tsx";
import { useTitle } from "../../ui/title.ts";
import TryFromHere from "../deals/try-from-here.tsx";
import { ReviewLink } from "../ending/review-link.tsx";
import ClosedDoor from "../lobby/closed-door.tsx";
import { type Games, gameOf, useGames } from "../manifest/games.ts";
import { t } from "./messages.ts";
import { Player } from "./player.tsx";

async function loadReplay(
  games: Games,
  tableId: string,
): Promise<{ table: Table; engine: Engine; timeline: Timeline }> {
  const [table, timeline] = await Promise.all([
    api("getTable", { tableId }),
    readTimeline((from) => api("getReplay", { tableId, from })),
  ]);
  // A campaign can switch rules on in mid-game, so the engine must know those of every moment.
  const modules = [...new Set(timeline.flatMap(({ view }) => view.modules))];
  return {
    table,
    timeline,
    engine: await gameOf(games, table.game).engine({ ...momentAt(timeline, 0).view, modules }),
  };
}

export default function ReplayScreen(): ReactElement {
  const games = useGames();
  const { tableId = "" } = useParams();
  const {
    data: replay,
    error,
    refetch,
  } = useQuery({
    queryKey: ["replay", tableId],
    queryFn: () => loadReplay(games, tableId),
    staleTime: "static",
    structuralSharing: false,
  });
  useTitle(replay && t("title", { name: replay.table.name }));
  if (error) return <ClosedDoor tableId={tableId} problem={problemOf(error)} onRetry={refetch} />;
  if (!replay) return <LoadingScreen />;
  const offer = ({ stateID, view }: Moment): ReactElement => (
    <TryFromHere table={replay.table} stateID={stateID} isDisabled={view.result !== null} />
  );
  return (
    <Player key={tableId} label={t("replay")} {...replay} startAt={0} offer={offer}>
      <ReviewLink table={replay.table} view={replay.timeline[0].view} />
      <LinkButton href={`/tables/${tableId}`}>{t("result")}</LinkButton>
    </Player>
  );
}
