import type { CampaignGameId } from "@feverline/protocol/campaign";
import type { TableOptions } from "@feverline/protocol/table";
import type { HomeLook } from "./look.ts";

export interface CampaignGame {
  /** What a new campaign's form starts with. Without `epidemics` it offers no difficulty. */
  options: Pick<TableOptions, "hands"> & Partial<Pick<TableOptions, "epidemics">>;
  home(): Promise<{ default: HomeLook<never> }>;
}

export const CAMPAIGN_GAMES: Partial<Record<CampaignGameId, CampaignGame>> = {
  "long-year": {
    options: { epidemics: 5, hands: "private" },
    home: () => import("../../long-year/home/look.tsx"),
  },
  "paper-ghosts": { options: { hands: "open" }, home: () => import("../../paper-ghosts/home/look.tsx") },
};

export function isCampaignGame(game: string | undefined): game is CampaignGameId {
  return game !== undefined && Object.hasOwn(CAMPAIGN_GAMES, game);
}
