import { rapidResponse } from "@feverline/rules/rapid-response/game";
import { expect, test } from "vitest";
import { dealGame } from "../simulation/series.ts";
import { position, RIME, THREE_CURES } from "../testing/positions.ts";
import { bestTurn, chanceAtTurnsEnd } from "./assess.ts";
import { Futures } from "./futures.ts";
import { readView } from "./judge.ts";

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

test("the futures lose as often as the known cards say", () => {
  const state = dealt();
  const layer = state.infectionDiscard.splice(0);
  state.infectionDeck.unshift(...layer);
  Object.assign(state, { infectionLayers: [{ size: 9, cards: layer.toSorted() }], outbreaks: 7 });
  // The next epidemic is a whole pile away.
  state.playerDeck.splice(state.playerDeck.indexOf("epidemic"), 1);
  state.piles[0] = { size: state.piles[0].size - 1, armed: false };
  const view = viewOf(state);
  view.seats = view.seats.map((seat) => ({ ...seat, traits: [] }));
  // Three of the nine cities have three cases, and two cards are drawn.
  const { lost } = new Futures(view, "test", 256).tollOn(readView(view)[1]);
  expect(Math.abs(lost[0] - (1 - (6 / 9) * (5 / 8)))).toBeLessThan(0.08);
});
