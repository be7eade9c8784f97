import type { CampaignRules } from "@feverline/rules/campaign/campaign";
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
