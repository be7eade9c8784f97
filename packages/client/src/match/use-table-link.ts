import { createApi } from "@feverline/protocol/api";
import type { GameId } from "@feverline/rules/engine/state";
import { useEffect, useState } from "react";
import { io } from "socket.io-client";
import { linkTable, type TableLink } from "./online.ts";

const api = createApi((path, init) => fetch(path, init));

/** Follows a table for as long as the component is mounted. Read the link with `useStore`. */
export function useTableLink(game: GameId, tableId: string): TableLink | undefined {
  const [link, setLink] = useState<TableLink>();
  useEffect(() => {
    const socket = io(`/${game}`, {
      transports: ["websocket"],
      forceNew: true,
      reconnectionDelay: 400,
      reconnectionDelayMax: 3000,
    });
    const opened = linkTable(socket, api, tableId);
    setLink(opened);
    return opened.close;
  }, [game, tableId]);
  return link;
}
