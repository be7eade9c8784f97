import type { ComponentType } from "react";
import { RapidResponseCard } from "./rapid-response-card.tsx";
import { MyTables } from "./tables.tsx";

/** What a returning player has on the go. Each draws nothing when it is empty. */
export const OWN_SHELVES: Record<string, ComponentType> = {
  tables: MyTables,
};

/** A `GameCard` for each game. */
export const GAME_CARDS: Record<string, ComponentType> = {
  "rapid-response": RapidResponseCard,
};
