import type { LobbyClientEvents, LobbyServerEvents } from "@feverline/protocol/socket";
import { useQueryClient } from "@tanstack/react-query";
import { useEffect } from "react";
import { io, type Socket } from "socket.io-client";

/** Asks afresh for every query under `["campaign", id]` whenever the server says that it has changed. */
export function useFollowing(id: string | null): void {
  const queries = useQueryClient();
  useEffect(() => {
    if (id === null) return;
    const socket: Socket<LobbyServerEvents, LobbyClientEvents> = io("/lobby", {
      transports: ["websocket"],
      forceNew: true,
    });
    const refresh = (): void => void queries.invalidateQueries({ queryKey: ["campaign", id] });
    // Something may have changed while the socket was down, or before it first came up.
    socket.on("connect", () => socket.emit("follow", id, refresh));
    socket.on("changed", refresh);
    return () => void socket.close();
  }, [id, queries]);
}
