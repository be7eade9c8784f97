import type { CampaignRules } from "@feverline/rules/campaign/campaign";
import { editionOf, forEdition } from "@feverline/rules/campaign/editions";
import { longYearCampaign } from "./long-year/campaign.ts";
import { paperGhostsCampaign } from "./paper-ghosts/campaign.ts";

/** Each campaign's rules, with its story. */
export const CAMPAIGNS: readonly CampaignRules[] = [
  longYearCampaign as CampaignRules,
  paperGhostsCampaign as CampaignRules,
];

export function campaignNamed(id: string): CampaignRules {
  const rules = CAMPAIGNS.find((campaign) => campaign.id === id);
  if (!rules) throw new RangeError(`There is no campaign called ${id}`);
  return rules;
}

/** Throws a `RefusedError` if a stored record or match belongs to an edition that this release lacks. */
export function requireEdition({ game, campaign }: { game: string; campaign?: { edition?: number } }): void {
  if (campaign) forEdition(campaignNamed(game).editions, editionOf(campaign));
}
