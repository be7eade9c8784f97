import { seedRng } from "@feverline/rules/engine/random";
import { rapidResponse } from "@feverline/rules/rapid-response/game";
import { describe, expect, it } from "vitest";
import { argumentOf, commandKey, narrowed, nextQuestion } from "../../table/choice/arguments.ts";
import { commonPlugin } from "../../table/common/plugin.ts";
import { assembleKit } from "../../table/plugin/kit.ts";
import { legalFor } from "../../table/scene.ts";
import {
  BROKEN_TEXT,
  hasControl,
  playAtRandom,
  playedOut,
  wordsAt,
} from "../../table/testing/whole-games.ts";
import { sceneOf } from "./testing/scenes.ts";

/** Random games, in which each kind of command is as likely as another. */
const moments = Array.from({ length: 8 }, (_, game) => {
  const rng = seedRng(`table ${game}`);
  const runners = Array.from({ length: 2 + (game % 3) }, (_, person) => ({
    person,
    bot: false,
    host: person === 0,
  }));
  const { state } = rapidResponse.setup({
    seed: `table ${game}`,
    runners,
    options: { epidemics: 4 + (game % 2) },
  });
  return playAtRandom(rapidResponse, state, rng);
}).flat();

describe("over whole games", () => {
  it("each command that was played had a control", () => {
    expect(new Set(moments.map(({ command }) => command.do)).size).toBeGreaterThan(14);
    const lacking = moments.filter(
      ({ state, seat, command }) => !hasControl(sceneOf(state, [seat]), seat, command),
    );
    expect(lacking.map(({ command }) => command)).toEqual([]);
  });

  it("a table that knows nothing of the game still has a button for each, and its questions lead to it", () => {
    const bare = assembleKit([commonPlugin]);
    for (const { state, seat, command } of moments) {
      const scene = sceneOf(state, [seat], bare);
      expect(hasControl(scene, seat, command), commandKey(command)).toBe(true);
      let left = legalFor(scene, seat);
      for (let asked = nextQuestion(scene.board, left); asked; asked = nextQuestion(scene.board, left)) {
        left = narrowed(left, { [asked.argument]: argumentOf(command, asked.argument) });
      }
      expect(left).toEqual([command]);
    }
  });

  it("every button, counter and dispatch reads as words, and every barred button says why", () => {
    const texts = moments.flatMap((moment) => wordsAt(sceneOf, moment));
    expect(texts.filter((text) => BROKEN_TEXT.test(text))).toEqual([]);
  });

  it("playing the events out brings the pieces and counters to where the game has them", () => {
    const shown = ({ seats, supply, labs, outbreaks, epidemics, cures }) => [
      seats.map(({ city }) => city),
      labs.toSorted(),
      { supply, outbreaks, epidemics, cures },
    ];
    for (const { state, seat, outcome } of moments.filter(({ command }) => command.do !== "undo")) {
      const staged = playedOut(sceneOf(state, [seat]), outcome);
      expect(shown(staged)).toEqual(shown(outcome.state));
    }
  });
});
