import type { Story } from "@feverline/rules/campaign/story";
import { yearGame } from "@feverline/rules/long-year/campaign";
import type { Goal } from "@feverline/rules/long-year/goals";
import story from "./story.json" with { type: "json" };

/** Frozen: campaigns are stored against its ids, order and effects. Only its wording may be mended. */
export const firstEdition = { game: yearGame, story: story as Story<Goal> };
