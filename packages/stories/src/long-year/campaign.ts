import { openCampaign } from "@feverline/rules/campaign/campaign";
import { firstEdition } from "./edition-1/edition.ts";

export const longYearCampaign = openCampaign([firstEdition]);
