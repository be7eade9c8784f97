import type { Table } from "@feverline/protocol/table";
import { useQuery } from "@tanstack/react-query";
import { lazy, type ReactElement, useMemo, useState } from "react";
import { useParams, useSearchParams } from "wouter";
import { api } from "../../connection/api.ts";
import { useMe } from "../../connection/me.ts";
import type { TableLink } from "../../connection/online.ts";
import { isPassing, problemOf } from "../../connection/problems.ts";
import { useStore } from "../../connection/store.ts";
import { useTableLink } from "../../connection/use-table-link.ts";
import { GalleryContext } from "../../table/campaign/pictures/gallery.ts";
import { LoadingScreen } from "../../ui/controls/states.tsx";
import { Chat } from "../chat/chat.tsx";
import { useGame } from "../manifest/games.ts";
import { LiveGame } from "./live-game.tsx";
import { t } from "./messages.ts";

const ClosedDoor = lazy(() => import("../lobby/closed-door.tsx"));
const WaitingRoom = lazy(() => import("../lobby/waiting-room/waiting-room.tsx"));

const RETRY_MS = 3000;

export default function TableScreen(): ReactElement {
  const { tableId = "" } = useParams();
  const me = useMe();
  const [search] = useSearchParams();
  const as = search.get("view") === "screen" ? "spectator" : undefined;
  const [attempt, setAttempt] = useState(0);
  const retry = (): void => setAttempt(attempt + 1);
  const { data: table, error } = useQuery({
    queryKey: ["table", tableId, attempt],
    queryFn: () => api("getTable", { tableId }),
    // From here on the socket tells of every change.
    staleTime: Number.POSITIVE_INFINITY,
    refetchInterval: ({ state }) => (state.error && isPassing(state.error) ? RETRY_MS : false),
    gcTime: 0,
  });
  if (error) return <ClosedDoor tableId={tableId} problem={problemOf(error)} onRetry={retry} />;
  if (!table || me.isPending) return <LoadingScreen label={t("loading")} />;
  // A socket knows its person from its handshake, so a visitor who gives a name needs a new one.
  return <Connection key={`${tableId} ${me.data?.id} ${as}`} as={as} first={table} onRetry={retry} />;
}

interface ConnectionProps {
  first: Table;
  /** A shared screen is sent no secret, even if a player opened it. */
  as: "spectator" | undefined;
  onRetry: () => void;
}

function Connection(props: ConnectionProps): ReactElement {
  const link = useTableLink(useGame(props.first.game), props.first.id, props.as);
  return link ? <Session {...props} link={link} /> : <LoadingScreen label={t("loading")} />;
}

function Session({ first, link, onRetry }: ConnectionProps & { link: TableLink }): ReactElement {
  const { table: latest, match, connected, here, problem } = useStore(link);
  const table = latest ?? first;
  const gallery = useMemo(() => ({ groupId: table.id }), [table.id]);
  if (problem) return <ClosedDoor tableId={table.id} problem={problem} onRetry={onRetry} />;
  if (match)
    return (
      <GalleryContext value={gallery}>
        <LiveGame link={link} table={table} match={match} />
      </GalleryContext>
    );
  if (table.status !== "waiting" || !latest) return <LoadingScreen label={t("loading")} />;
  return (
    <WaitingRoom
      table={table}
      isConnected={connected}
      here={here}
      chat={<Chat link={link} table={table} hasHeading />}
    />
  );
}
