import { pick, type Rng, shuffle } from "@feverline/rules/engine/random";
import { firstEditionAmendments } from "@feverline/rules/long-year/amendments/all";
import { yearGame } from "@feverline/rules/long-year/campaign";
import { STANDING_EVENTS } from "@feverline/rules/long-year/events/standing";
import { longYear } from "@feverline/rules/long-year/game";
import { scarModules } from "@feverline/rules/long-year/traits/scars";
import { firstUpgradeModules } from "@feverline/rules/long-year/traits/upgrades";
import { WEAKNESSES } from "@feverline/rules/long-year/weaknesses";
import { world } from "@feverline/rules/map/world";
import { STRAINS } from "@feverline/rules/outbreak/strains";
import {
  expectCasesConserved,
  expectInfectionCardsConserved,
  playerCardsOf,
  scrambleOutbreak,
} from "@feverline/rules/testing/outbreak";
import { testProperties } from "@feverline/rules/testing/properties";
import { describe, expect } from "vitest";
import { longYearCampaign } from "../campaign.ts";
import { Group } from "../testing/group.ts";
import longYearStory from "./story.json";

const group = new Group();
const LATE_MONTHS = [8, 11, 12].map((month) => group.reach(month).record);

function someOf<T>(rng: Rng, items: readonly T[], count: number): T[] {
  return shuffle(rng, [...items]).slice(0, count);
}

/** A late month with every amendment in force at once, in a world that has every kind of mark. */
function weatheredRecord(rng: Rng) {
  const record = structuredClone(pick(rng, LATE_MONTHS));
  const { campaign, marks } = record;
  campaign.amendments = firstEditionAmendments.map(({ id }) => ({
    id,
    letter: "",
    title: "",
    text: "",
    inForce: true,
  }));
  campaign.events = [...yearGame.inventory.events];
  campaign.funding = 10;
  // A card that interrupts play is something that no prediction can know of.
  campaign.bookmark = longYearStory.deck.at(-1).id;
  for (const city of someOf(
    rng,
    world.ids.filter((id) => !marks.startingLabs.includes(id)),
    14,
  ))
    marks.panic[city] = pick(rng, [1, 2, 3, 4, 5]);
  for (const city of someOf(rng, world.ids, 18)) marks.standingEvents[city] = pick(rng, STANDING_EVENTS);
  for (const strain of STRAINS) marks.weaknesses[strain] = someOf(rng, WEAKNESSES, 3);
  const ids = (modules, count: number) => someOf(rng, modules, count).map(({ id }) => id);
  for (const { id } of campaign.roster) {
    marks.sheets[id] = {
      scars: ids(scarModules, pick(rng, [0, 1, 2])),
      upgrades: ids(firstUpgradeModules, 2),
    };
  }
  return record;
}

describe("whole games of The Long Year, with every amendment on", () =>
  testProperties(
    {
      // A browser predicts without the story.
      engine: { ...longYearCampaign.engine, predict: longYear.predict },
      start: ({ seed, runners, hands }, rng) =>
        longYearCampaign.engine.setup({ seed, runners, options: { record: weatheredRecord(rng), hands } })
          .state,
      expectConserved(state) {
        expectCasesConserved(state);
        if (state.turn === 0) return;
        expectInfectionCardsConserved(state);
        expect(playerCardsOf(state).join()).toBe([...world.ids, ...state.fundedEvents].sort().join());
        const sites = [state.labs, ...Object.values(state.pieces)];
        expect(sites.every((cities) => new Set(cities).size === cities.length)).toBe(true);
        expect(state.labs.some((city) => state.panic[city] >= 2)).toBe(false);
        expect(Math.max(state.pieces.clinic.length, state.pieces.mast?.length ?? 0)).toBeLessThanOrEqual(4);
      },
      scramble: scrambleOutbreak,
      weights: {
        cure: 50,
        "cure-at-once": 50,
        treat: 6,
        drive: 3,
        continue: 3,
        agree: 3,
        "end-turn": 0.5,
        undo: 0.4,
        retract: 0.1,
        play: 0.5,
        "direct-flight": 0.3,
      },
      mustReach: [
        "story-told",
        "decided",
        "panic-changed",
        "piece-moved",
        "piece-removed",
        "favour-called",
        "outbreak",
        "epidemic",
      ],
    },
    5,
  ));
