import { pick, type Rng, shuffle } from "@feverline/rules/engine/random";
import { firstAmendments } from "@feverline/rules/paper-ghosts/amendments/all";
import { paperGhosts } from "@feverline/rules/paper-ghosts/game";
import { world1961 } from "@feverline/rules/paper-ghosts/map";
import { EVENTS } from "@feverline/rules/paper-ghosts/modules";
import {
  expectPiecesConserved,
  RANDOM_WEIGHTS,
  scrambleGhosts,
} from "@feverline/rules/paper-ghosts/testing/conserved";
import { ASSET_PRICES } from "@feverline/rules/paper-ghosts/traits/assets";
import { testProperties } from "@feverline/rules/testing/properties";
import { describe } from "vitest";
import { paperGhostsCampaign } from "../campaign.ts";
import { Group } from "../testing/group.ts";
import story from "./story.json";

const { engine } = paperGhostsCampaign;
const group = new Group();
const LATER_MONTHS = [5, 9, 12].map((month) => group.reach(month).record);

/** A later month with every amendment and event in force at once, and well-equipped aliases. */
function crowdedRecord(rng: Rng) {
  const record = structuredClone(pick(rng, LATER_MONTHS));
  const amendments = firstAmendments.map(({ id }) => ({
    id,
    letter: "",
    title: "",
    text: "",
    inForce: true,
  }));
  // A card that interrupts play is something that no prediction can know of.
  Object.assign(record.campaign, {
    amendments,
    events: [...EVENTS],
    funding: 10,
    bookmark: story.deck.at(-1).id,
  });
  record.marks.permanent = ["washington", ...world1961.byId.get("washington").neighbours.slice(1)];
  for (const alias of record.marks.aliases) alias.assets = shuffle(rng, [...ASSET_PRICES.keys()]).slice(0, 2);
  return record;
}

describe("whole games of Paper Ghosts, with every amendment on", () =>
  testProperties(
    {
      // A browser predicts without the story.
      engine: { ...engine, predict: paperGhosts.predict },
      start: ({ seed, runners, hands }, rng) =>
        engine.setup({ seed, runners, options: { record: crowdedRecord(rng), hands } }).state,
      expectConserved: expectPiecesConserved,
      scramble: scrambleGhosts,
      weights: { ...RANDOM_WEIGHTS, convene: 20, "write-ghost": 20, mislead: 0.3, "plant-story": 0.5 },
      mustReach: [
        "story-told",
        "alias-assumed",
        "letter-collected",
        "token-moved",
        "token-removed",
        "incident",
      ],
    },
    3,
  ));
