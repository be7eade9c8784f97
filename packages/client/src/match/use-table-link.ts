import type { GameId } from "@feverline/rules/engine/state";
import { useEffect, useState } from "react";
import { io } from "socket.io-client";
import { api } from "../app/api.ts";
import { linkTable, type TableLink } from "./online.ts";

/** Follows a table for as long as the component is mounted. Read the link with `useStore`. */
export function useTableLink(game: GameId, tableId: string, as?: "spectator"): TableLink | undefined {
  const [link, setLink] = useState<TableLink>();
  useEffect(() => {
    const socket = io(`/${game}`, {
      transports: ["websocket"],
      auth: { delta: true },
      forceNew: true,
      reconnectionDelay: 400,
      reconnectionDelayMax: 3000,
    });
    const opened = linkTable(socket, api, tableId, as);
    setLink(opened);
    return opened.close;
  }, [game, tableId, as]);
  return link;
}
