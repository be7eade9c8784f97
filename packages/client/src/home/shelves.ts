import type { ComponentType } from "react";
import { MyCampaigns } from "../campaign/home/my-campaigns.tsx";
import { LongYearCard } from "../long-year/home/game-card.tsx";
import { PaperGhostsCard } from "../paper-ghosts/home/game-card.tsx";
import { PutAway } from "./put-away.tsx";
import { RapidResponseCard } from "./rapid-response-card.tsx";
import { MyTables } from "./tables.tsx";

/** What a returning player has on the go. Each draws nothing when it is empty. */
export const OWN_SHELVES: Record<string, ComponentType> = {
  campaigns: MyCampaigns,
  tables: MyTables,
  "put-away": PutAway,
};

/** A `GameCard` for each game. */
export const GAME_CARDS: Record<string, ComponentType> = {
  "rapid-response": RapidResponseCard,
  "long-year": LongYearCard,
  "paper-ghosts": PaperGhostsCard,
};
