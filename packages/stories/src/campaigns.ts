import type { CampaignRules } from "@feverline/rules/campaign/campaign";
import { longYearCampaign } from "./long-year/campaign.ts";
import { paperGhostsCampaign } from "./paper-ghosts/campaign.ts";

/** Each campaign's rules, with its story. */
export const CAMPAIGNS: readonly CampaignRules[] = [
  longYearCampaign as CampaignRules,
  paperGhostsCampaign as CampaignRules,
];
