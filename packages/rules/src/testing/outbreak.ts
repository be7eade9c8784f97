import { expect } from "vitest";
import { type Rng, shuffle } from "../engine/random.ts";
import type { State, Viewer } from "../engine/state.ts";
import { boardOf } from "../map/board.ts";
import type { OutbreakState } from "../outbreak/state.ts";
import { STRAINS } from "../outbreak/strains.ts";

/** Every player card but the epidemics and escalations, wherever it is. */
export function playerCardsOf({ seats, playerDeck, playerDiscard, playerRemoved }: State): string[] {
  const held = seats.flatMap(({ hand, stored }) => (stored === null ? hand : [...hand, stored]));
  const cards = [...held, ...playerDeck, ...playerDiscard, ...playerRemoved];
  return cards.filter((card) => card !== "epidemic" && card !== "escalation").sort();
}

export function expectCasesConserved({ cases, supply, cures }: OutbreakState): void {
  const counts = Object.values(cases).flatMap((here) => Object.values(here));
  expect(counts.every((count) => count >= 1 && count <= 3)).toBe(true);
  for (const strain of STRAINS) {
    const onMap = Object.values(cases).reduce((sum, here) => sum + (here[strain] ?? 0), 0);
    expect(onMap + supply[strain]).toBe(24);
    expect(onMap).toBeLessThanOrEqual(24);
    if (cures[strain] !== "none") expect(cures[strain]).toBe(onMap === 0 ? "eradicated" : "cured");
  }
}

export function expectInfectionCardsConserved(state: OutbreakState): void {
  const cards = [...state.infectionDeck, ...state.infectionDiscard, ...state.infectionRemoved];
  expect(cards.sort().join()).toBe(boardOf(state).ids.toSorted().join());
}

export function scrambleOutbreak(state: OutbreakState, viewer: Viewer, rng: Rng): void {
  shuffle(rng, state.infectionDeck);
  state.foresight = state.foresight.filter(({ seat }) => viewer.seats.includes(seat));
}
