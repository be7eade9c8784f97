import type { Table } from "@feverline/protocol/table";
import type { Engine } from "@feverline/rules/engine/game";
import { useQuery } from "@tanstack/react-query";
import type { ReactElement } from "react";
import { useParams } from "wouter";
import { api, problemOf } from "../app/api.ts";
import { useTitle } from "../app/title.ts";
import { LinkButton } from "../controls/button.tsx";
import { LoadingScreen } from "../controls/states.tsx";
import ClosedDoor from "../lobby/closed-door.tsx";
import { loadEngine } from "../match/engines.ts";
import { t } from "./messages.ts";
import { Player } from "./player.tsx";
import { momentAt, readTimeline, type Timeline } from "./timeline.ts";

async function loadReplay(tableId: string): Promise<{ table: Table; engine: Engine; timeline: Timeline }> {
  const [table, timeline] = await Promise.all([
    api("getTable", { tableId }),
    readTimeline((from) => api("getReplay", { tableId, from })),
  ]);
  // A campaign can switch rules on in mid-game, so the engine must know those of every moment.
  const modules = [...new Set(timeline.flatMap(({ view }) => view.modules))];
  return { table, timeline, engine: await loadEngine({ ...momentAt(timeline, 0).view, modules }) };
}

export default function ReplayScreen(): ReactElement {
  const { tableId = "" } = useParams();
  const {
    data: replay,
    error,
    refetch,
  } = useQuery({
    queryKey: ["replay", tableId],
    queryFn: () => loadReplay(tableId),
    staleTime: "static",
    structuralSharing: false,
  });
  useTitle(replay && t("title", { name: replay.table.name }));
  if (error) return <ClosedDoor tableId={tableId} problem={problemOf(error)} onRetry={refetch} />;
  if (!replay) return <LoadingScreen />;
  return (
    <Player key={tableId} label={t("replay")} {...replay} startAt={0}>
      <LinkButton href={`/tables/${tableId}`}>{t("result")}</LinkButton>
    </Player>
  );
}
