import { useEffect, useState } from "react";
import { io } from "socket.io-client";
import { api } from "./api.ts";
import type { GameRules } from "./match.ts";
import { linkTable, type TableLink } from "./online.ts";

/** Follows a table for as long as the component is mounted. Read the link with `useStore`. */
export function useTableLink(game: GameRules, tableId: string, as?: "spectator"): TableLink | undefined {
  const [link, setLink] = useState<TableLink>();
  useEffect(() => {
    const socket = io(`/${game.id}`, {
      transports: ["websocket"],
      auth: { delta: true },
      forceNew: true,
      reconnectionDelay: 400,
      reconnectionDelayMax: 3000,
    });
    const opened = linkTable(socket, api, game, tableId, as);
    setLink(opened);
    return opened.close;
  }, [game, tableId, as]);
  return link;
}
