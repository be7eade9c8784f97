import { rapidResponse } from "@feverline/rules/rapid-response/game";
import { afterEach, beforeEach, describe, expect, it, vi } from "vitest";
import { sceneOf, stateFrom } from "../../games/rapid-response/testing/scenes.ts";
import { narrate } from "./narrate.ts";
import { createPlayback } from "./playback.ts";

/** Manaus breaks out into La Paz, which breaks out too. The Warden shields Panama City. */
function playChain() {
  const state = stateFrom({
    seats: [{}, { character: "warden", city: "guadalajara" }],
    cases: { manaus: { ember: 3 }, "la-paz": { ember: 3 } },
    playerDeck: ["perth", "suva"],
    infectionDeck: ["manaus", "kyiv"],
  });
  const outcome = rapidResponse.apply(state, 0, { do: "end-turn" });
  const scene = sceneOf(state);
  const told = [];
  const playback = createPlayback({
    narrate: (event, view) => narrate({ ...scene, view }, event),
    tempo: () => 1,
    onBeat: ({ text }) => told.push(text),
  });
  playback.add(scene.view, sceneOf(outcome.state).view, outcome.events);
  return { playback, told };
}

describe("playback", () => {
  beforeEach(() => void vi.useFakeTimers());
  afterEach(() => void vi.useRealTimers());

  it("spreads a chain city by city, and says who prevented a case", () => {
    const { playback, told } = playChain();
    const seen = new Set();
    for (; playback.state().view; vi.advanceTimersToNextTimer()) {
      const { outbreaks, cases } = playback.state().view;
      seen.add(`${outbreaks} outbreaks, ${cases.recife?.ember ?? 0} in Recife`);
    }
    expect([...seen]).toEqual([
      "0 outbreaks, 0 in Recife",
      "1 outbreaks, 0 in Recife",
      "1 outbreaks, 1 in Recife",
      "2 outbreaks, 1 in Recife",
      "2 outbreaks, 2 in Recife",
    ]);
    expect(told.slice(1, 5)).toEqual([
      "Infection card: Manaus.",
      "Ember breaks out in Manaus: outbreak 1 of 8.",
      "The Warden shields Panama City.",
      "Recife has its first Ember case.",
    ]);
  });

  it("catches up at once when skipped, and plays nothing more", () => {
    const { playback, told } = playChain();
    playback.skip();
    vi.runAllTimers();
    expect(playback.state()).toMatchObject({ view: null, beat: null });
    expect(told).toHaveLength(1);
  });
});
