import type { Story } from "@feverline/rules/campaign/story";
import type { Assignment } from "@feverline/rules/paper-ghosts/deal";
import { ghostYear } from "@feverline/rules/paper-ghosts/year/campaign-game";
import story from "./story.json" with { type: "json" };

/** Frozen: campaigns are stored against its ids, order and effects. Only its wording may be mended. */
export const firstEdition = { game: ghostYear, story: story as Story<Assignment> };
