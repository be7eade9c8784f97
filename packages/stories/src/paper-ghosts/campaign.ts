import { openCampaign } from "@feverline/rules/campaign/campaign";
import { ghostYear } from "@feverline/rules/paper-ghosts/year/campaign-game";
import { story } from "./story.ts";

export const paperGhostsCampaign = openCampaign(ghostYear, story);
