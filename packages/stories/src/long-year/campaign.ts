import { openCampaign } from "@feverline/rules/campaign/campaign";
import { firstEdition } from "./edition-1/edition.ts";
import { secondEdition } from "./edition-2/edition.ts";

export const longYearCampaign = openCampaign([firstEdition, secondEdition]);
