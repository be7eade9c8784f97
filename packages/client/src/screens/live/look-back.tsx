import { useQuery } from "@tanstack/react-query";
import type { ReactElement } from "react";
import { api } from "../../connection/api.ts";
import { problemOf } from "../../connection/problems.ts";
import { useStore } from "../../connection/store.ts";
import { readTimeline } from "../../connection/timeline.ts";
import { LinkButton } from "../../ui/controls/button.tsx";
import { LoadingScreen } from "../../ui/controls/states.tsx";
import ClosedDoor from "../lobby/closed-door.tsx";
import { t } from "../replay/messages.ts";
import { Player } from "../replay/player.tsx";
import type { GameProps } from "./live-game.tsx";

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
