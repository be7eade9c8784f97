import { useQuery } from "@tanstack/react-query";
import type { ReactElement } from "react";
import { api, problemOf } from "../app/api.ts";
import { LinkButton } from "../controls/button.tsx";
import { LoadingScreen } from "../controls/states.tsx";
import ClosedDoor from "../lobby/closed-door.tsx";
import { useStore } from "../match/store.ts";
import type { GameProps } from "../session/live-game.tsx";
import { t } from "./messages.ts";
import { Player } from "./player.tsx";
import { readTimeline } from "./timeline.ts";

/** A live game's past, as far as the viewer may know it. */
export default function LookBack({ table, match }: GameProps): ReactElement {
  const { engine, view } = useStore(match);
  const {
    data: timeline,
    error,
    refetch,
  } = useQuery({
    queryKey: ["history", table.id],
    queryFn: () => readTimeline((from) => api("getHistory", { tableId: table.id, from })),
    staleTime: "static",
    gcTime: 0,
  });
  if (error) return <ClosedDoor tableId={table.id} problem={problemOf(error)} onRetry={refetch} />;
  if (!timeline) return <LoadingScreen />;
  const isAwaited =
    (view.prompt?.seats ?? [view.active]).some((seat) => view.you.includes(seat)) && !view.result;
  return (
    <Player
      label={t("history")}
      table={table}
      engine={engine}
      timeline={timeline}
      startAt={timeline.length - 1}
    >
      <LinkButton href={`/tables/${table.id}`} variant="primary">
        {t(isAwaited ? "yourTurn" : "live")}
      </LinkButton>
    </Player>
  );
}
