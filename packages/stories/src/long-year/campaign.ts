import { openCampaign } from "@feverline/rules/campaign/campaign";
import { yearGame } from "@feverline/rules/long-year/campaign";
import { longYearStory } from "./story.ts";

export const longYearCampaign = openCampaign(yearGame, longYearStory);
