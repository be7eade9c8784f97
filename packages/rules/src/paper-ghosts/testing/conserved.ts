import { expect } from "vitest";
import { pick, type Rng, shuffle } from "../../engine/random.ts";
import type { Viewer } from "../../engine/state.ts";
import { playerCardsOf } from "../../testing/outbreak.ts";
import { AFFILIATIONS, world1961 } from "../map.ts";
import { isUnknown, suspects } from "../objectives.ts";
import { type GhostState, totalOf } from "../state.ts";

export function expectPiecesConserved(state: GhostState): void {
  const { agents, incidents, surveillance, safehouses, teams } = state;
  expect([...Object.values(agents), ...Object.values(surveillance)].every((n) => n >= 1 && n <= 3)).toBe(
    true,
  );
  expect(totalOf(agents) <= 36 && totalOf(incidents) <= 7 && safehouses.length <= 8).toBe(true);
  expect(new Set(safehouses).size).toBe(safehouses.length);
  expect(
    AFFILIATIONS.every((kind) => teams.filter(({ affiliation }) => affiliation === kind).length <= 3),
  ).toBe(true);
  if (state.turn === 0) return;

  const threats = [
    ...state.threatDeck,
    ...state.threatDiscard,
    ...state.coldFile,
    state.threatInPlay ?? [],
  ].flat();
  expect(threats.sort().join()).toBe(world1961.ids.toSorted().join());
  const cards = [...playerCardsOf(state), ...state.letters, ...state.hidden.map(({ city }) => city)];
  const forged = state.modules.includes("forgeries") ? state.hidden.length : 0;
  expect([new Set(cards).size, cards.length + forged]).toEqual([cards.length, 48 + state.funded.length]);
  state.identities.forEach(({ alias }, seat) => {
    expect(state.cover[seat].length).toBe(alias ? 8 - alias.revealed.length : 0);
  });
}

/** Another order for every deck and cover track, and another suspect as each target. */
export function scrambleGhosts(state: GhostState, viewer: Viewer, rng: Rng): void {
  shuffle(rng, state.threatDeck);
  state.foresight = state.foresight.filter(({ seat }) => viewer.seats.includes(seat));
  for (const track of [...state.cover, ...Object.values(state.tracks)]) shuffle(rng, track);
  for (const objective of state.objectives.filter(isUnknown)) {
    const secret = state.hidden.find((one) => one.objective === objective.id);
    if (secret) secret.city = pick(rng, suspects(objective));
  }
}

/** Random play would otherwise fly about and lose before it assembled anything. */
export const RANDOM_WEIGHTS = {
  acquire: 30,
  assemble: 50,
  identify: 50,
  neutralize: 8,
  "build-safehouse": 4,
  "drive-team": 2,
  continue: 3,
  agree: 3,
  "end-turn": 0.6,
  undo: 0.4,
  retract: 0.1,
  play: 0.4,
  "stow-away": 0.3,
};
