import { rapidResponse } from "@feverline/rules/rapid-response/game";
import { expect, test } from "vitest";
import { dealGame } from "../simulation/series.ts";
import { position, RIME, THREE_CURES } from "../testing/positions.ts";
import { bestTurn, chanceAtTurnsEnd } from "./assess.ts";

const dealt = () => dealGame({ seed: "assess", epidemics: 5, hands: "open" }, 1);
const viewOf = (state) => rapidResponse.view(state, { seats: [state.active] });

test("a turn that wins is certain, and so is a deck that has run out", () => {
  const at = position({ cures: THREE_CURES, seats: [{ city: "lisbon", hand: RIME }, {}] });
  expect(bestTurn(at.view(0)).chance).toBeCloseTo(1);
  expect(chanceAtTurnsEnd({ ...at.view(0), playerDeckSize: 1 })).toBeCloseTo(0);
});

test("the best turn leaves a better chance than doing nothing, and outbreaks a worse one", () => {
  const view = viewOf(dealt());
  const idle = chanceAtTurnsEnd(view);
  expect(bestTurn(view).chance).toBeGreaterThan(idle);
  expect(chanceAtTurnsEnd({ ...view, outbreaks: 6 })).toBeLessThan(idle - 0.1);
});

test("a hidden hand counts for what it may hold, and not for what it does", () => {
  const state = dealGame({ seed: "assess", epidemics: 5, hands: "private" }, 0);
  const chance = chanceAtTurnsEnd(viewOf(state));
  const other = state.seats[1 - state.active];
  const cards = state.playerDeck.filter((card) => card !== "epidemic").slice(0, 4);
  state.playerDeck = state.playerDeck.map((card) => other.hand[cards.indexOf(card)] ?? card);
  other.hand = cards;
  expect(chanceAtTurnsEnd(viewOf(state))).toBe(chance);
  state.playerDiscard.push(...other.hand.splice(0));
  expect(chanceAtTurnsEnd(viewOf(state))).toBeLessThan(chance);
});

test("a hand over the limit counts for what can be kept of it", () => {
  const hand = [...RIME, "suva", "accra"];
  const view = position({ seats: [{}, { hand }], playerDiscard: ["manaus"] }).view(0);
  const over = { ...view.seats[1], hand: [...hand, "manaus"], handSize: 8 };
  const chance = chanceAtTurnsEnd({ ...view, playerDiscard: [], seats: view.seats.with(1, over) });
  const kept = over.hand.map((gone) => {
    const rest = { ...over, hand: over.hand.filter((card) => card !== gone), handSize: 7 };
    return chanceAtTurnsEnd({ ...view, playerDiscard: [gone], seats: view.seats.with(1, rest) });
  });
  expect(chance).toBeCloseTo(Math.max(...kept), 4);
});
