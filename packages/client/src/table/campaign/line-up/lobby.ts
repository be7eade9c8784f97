import type { Table } from "@feverline/protocol/table";
import { createContext, type ReactNode } from "react";

/** What a live table knows besides its match. A replay and a shared screen have none. */
export interface Lobby {
  table: Table;
  /** The story so far, or the button that opens it. */
  previously: ReactNode;
}

export const LobbyContext = createContext<Lobby | null>(null);
