import { awaited } from "@feverline/rules/engine/game";
import { randomIndex, seedRng } from "@feverline/rules/engine/random";
import { rapidResponse } from "@feverline/rules/rapid-response/game";
import { describe, expect, it } from "vitest";
import { offersFor } from "./actions/offers.ts";
import { argumentOf, commandKey, narrowed, nextQuestion } from "./choice/arguments.ts";
import { describeCommand } from "./choice/describe.ts";
import { commonPlugin } from "./common/plugin.ts";
import { tell } from "./playback/tell.ts";
import { assembleKit, gather } from "./plugin/kit.ts";
import { legalFor } from "./scene.ts";
import { sceneOf } from "./testing/scenes.ts";
import { journeyIn, waysFor } from "./travel/ways.ts";

/** A key that no catalogue had, a placeholder left unfilled, or a value that was missing. */
const BROKEN_TEXT = /\b[a-z]+\.[a-z]+|\{\{|undefined|NaN/;

/** Random games, in which each kind of command is as likely as another. */
const moments = Array.from({ length: 8 }, (_, game) => {
  const rng = seedRng(`table ${game}`);
  const pick = (items) => items[randomIndex(rng, items.length)];
  const runners = Array.from({ length: 2 + (game % 3) }, (_, person) => ({
    person,
    bot: false,
    host: person === 0,
  }));
  let { state } = rapidResponse.setup({
    seed: `table ${game}`,
    runners,
    options: { epidemics: 4 + (game % 2) },
  });
  const played = [];
  while (!state.result) {
    const [seat] = awaited(state);
    const legal = legalFor(sceneOf(state, [seat]), seat);
    const name = pick([...new Set(legal.map((command) => command.do))]);
    const command = pick(legal.filter((one) => one.do === name));
    const outcome = rapidResponse.apply(state, seat, command);
    played.push({ state, seat, command, outcome });
    state = outcome.state;
  }
  return played;
}).flat();

function hasControl(scene, seat, command) {
  if (["play", "undo", "end-turn"].includes(command.do)) return true;
  if (scene.view.prompt) return scene.kit.prompts[scene.view.prompt.kind] !== undefined;
  const same = (other) => commandKey(other) === commandKey(command);
  const journey = journeyIn(scene, seat, command);
  if (!journey) return offersFor(scene, seat).some(({ commands }) => commands.some(same));
  return waysFor(scene, seat, journey.pawn)
    .get(command.to)
    .some(({ commands }) => commands.length === 1 && same(commands[0]));
}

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
    const texts = moments.flatMap(({ state, seat, command, outcome }) => {
      const scene = sceneOf(state, [seat]);
      const onlooker = sceneOf(outcome.state, []);
      const told = rapidResponse
        .tell(outcome.state, outcome.events, { seats: [] })
        .map((event) => tell(onlooker, event));
      return [
        describeCommand(scene, seat, command),
        ...offersFor(scene, seat).map(
          ({ label, detail = "", reason, commands }) => `${label} ${commands.length > 0 ? detail : reason}`,
        ),
        ...gather(scene, (plugin) => plugin.status?.(scene)).map(
          ({ label, value, detail = "" }) => `${label} ${value} ${detail}`,
        ),
        ...told.flatMap((telling) => telling?.text ?? []),
      ];
    });
    expect(texts.filter((text) => BROKEN_TEXT.test(text))).toEqual([]);
  });

  it("playing the events out brings the pieces and counters to where the game has them", () => {
    const shown = ({ seats, supply, labs, outbreaks, epidemics, cures }) => [
      seats.map(({ city }) => city),
      labs.toSorted(),
      { supply, outbreaks, epidemics, cures },
    ];
    for (const { state, seat, outcome } of moments.filter(({ command }) => command.do !== "undo")) {
      const scene = sceneOf(state, [seat]);
      const staged = outcome.events.reduce(
        (view, event) => tell({ ...scene, view }, event)?.stage?.(view) ?? view,
        scene.view,
      );
      expect(shown(staged)).toEqual(shown(outcome.state));
    }
  });
});
