import { describe, expect } from "vitest";
import { pick, type Rng, shuffle } from "../engine/random.ts";
import { world } from "../map/world.ts";
import { setCases } from "../outbreak/cases.ts";
import type { OutbreakState, OutbreakView } from "../outbreak/state.ts";
import { STRAINS } from "../outbreak/strains.ts";
import {
  expectCasesConserved,
  expectInfectionCardsConserved,
  playerCardsOf,
  scrambleOutbreak,
} from "../testing/outbreak.ts";
import { testProperties } from "../testing/properties.ts";
import type { GameUnderTest } from "../testing/random-play.ts";
import { rapidResponse } from "./game.ts";
import { EVENTS } from "./setup.ts";

const ALL_CARDS = [...world.ids, ...EVENTS].sort().join();

/** Random play loses early and cures nothing. Here each seat draws runs of one strain, near a lab. */
function stackDeck(state: OutbreakState): void {
  const cards = state.playerDeck.filter((card) => world.byId.has(card));
  const runs = STRAINS.map((strain) => cards.filter((card) => world.byId.get(card)?.strain === strain));
  state.playerDeck = state.playerDeck.map((card, index) => {
    if (!world.byId.has(card)) return card;
    const seat = Math.floor(index / 2) % state.seats.length;
    const run = runs[seat].length > 0 ? runs[seat] : runs.findLast(({ length }) => length > 0);
    return run?.pop() as string;
  });
  state.labs = ["atlanta", ...(world.byId.get("atlanta")?.neighbours.slice(1) ?? [])];
}

function cureSome(state: OutbreakState, rng: Rng): void {
  for (const strain of shuffle(rng, [...STRAINS]).slice(0, pick(rng, [0, 0, 1, 3, 3, 3]))) {
    state.cures[strain] = "eradicated";
    for (const city of world.ids) setCases(state, city, strain, 0);
    if (pick(rng, [true, false])) continue;
    state.cures[strain] = "cured";
    setCases(state, "atlanta", strain, 1);
  }
}

const game: GameUnderTest<OutbreakState, OutbreakView> = {
  engine: rapidResponse,
  start({ seed, runners, hands }, rng) {
    const epidemics = pick(rng, [4, 5, 6] as const);
    const { state } = rapidResponse.setup({ seed, runners, options: { epidemics, hands } });
    if (pick(rng, [true, false])) stackDeck(state);
    cureSome(state, rng);
    return state;
  },
  expectConserved(state, first) {
    expectCasesConserved(state);
    expectInfectionCardsConserved(state);
    expect(playerCardsOf(state).join()).toBe(ALL_CARDS);
    const epidemicsIn = (cards: string[]) => cards.filter((card) => card === "epidemic").length;
    const pending = state.steps.filter(({ step }) => step === "epidemic").length;
    const total = state.epidemics + pending + epidemicsIn(state.playerDeck);
    // A loss drops an epidemic that was drawn and not yet begun.
    if (!state.result) expect(total).toBe(epidemicsIn(first.playerDeck));
    expect(new Set(state.labs).size).toBe(state.labs.length);
    expect(state.labs.length).toBeLessThanOrEqual(6);
  },
  scramble: scrambleOutbreak,
  weights: {
    cure: 200,
    treat: 8,
    shuttle: 4,
    continue: 3,
    agree: 3,
    "end-turn": 0.7,
    undo: 0.4,
    play: 0.25,
    "direct-flight": 0.1,
    "charter-flight": 0.3,
    "supply-run": 0.2,
  },
  mustReach: [
    "cured",
    "eradicated",
    "outbreak",
    "epidemic",
    "card-passed",
    "card-archived",
    "arranged",
    "lab-built",
    "cures",
    "outbreaks",
    "cards",
  ],
};

describe("whole games of Rapid Response", () => testProperties(game, 20));
