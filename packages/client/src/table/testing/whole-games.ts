import { awaited } from "@feverline/rules/engine/game";
import { pick } from "@feverline/rules/engine/random";
import { boardOf } from "@feverline/rules/map/board";
import { beforeAll } from "vitest";
import { offersFor } from "../actions/offers.ts";
import { commandKey } from "../choice/arguments.ts";
import { describeCommand } from "../choice/describe.ts";
import { narrate } from "../playback/narrate.ts";
import { gather } from "../plugin/kit.ts";
import { loadKit } from "../plugin/load.ts";
import { journeyIn, waysFor } from "../travel/ways.ts";

/** A key that no catalogue had, a placeholder left unfilled, or a value that was missing. */
export const BROKEN_TEXT = /\b[a-z]+\.[a-z]+|\{\{|undefined|NaN/;

/** Plays to the end, with each kind of command as likely as another. */
export function playAtRandom(engine, start, rng) {
  const played = [];
  for (let state = start; !state.result; state = played.at(-1).outcome.state) {
    const [seat] = awaited(state);
    const legal = engine.legal(engine.view(state, { seats: [seat] }), seat);
    const name = pick(rng, [...new Set(legal.map((command) => command.do))]);
    const command = pick(
      rng,
      legal.filter((one) => one.do === name),
    );
    const outcome = engine.apply(state, seat, command);
    if (!outcome.ok)
      throw new Error(`${JSON.stringify(command)} was offered, but: ${outcome.refusal.message}`);
    played.push({ state, seat, command, outcome });
  }
  return played;
}

export function hasControl(scene, seat, command) {
  if (["play", "undo", "end-turn"].includes(command.do)) return true;
  if (scene.view.prompt) return scene.kit.prompts[scene.view.prompt.kind] !== undefined;
  const same = (other) => commandKey(other) === commandKey(command);
  const journey = journeyIn(scene, seat, command);
  if (!journey) return offersFor(scene, seat).some(({ commands }) => commands.some(same));
  return waysFor(scene, seat, journey.pawn)
    .get(command.to)
    .some(({ commands }) => commands.length === 1 && same(commands[0]));
}

/** The buttons, counters and dispatches of one moment of a game. */
export function wordsAt(sceneOf, { state, seat, command, outcome }) {
  const scene = sceneOf(state, [seat]);
  const onlooker = sceneOf(outcome.state, []);
  const told = scene.engine
    .filterEvents(outcome.state, outcome.events, { seats: [] })
    .map((event) => narrate(onlooker, event));
  return [
    describeCommand(scene, seat, command),
    ...offersFor(scene, seat).map(
      ({ label, detail = "", reason, commands }) => `${label} ${commands.length > 0 ? detail : reason}`,
    ),
    ...gather(scene, (plugin) => plugin.status?.(scene)).map(
      ({ label, value, detail = "" }) => `${label} ${value} ${detail}`,
    ),
    ...told.flatMap((narration) => narration?.text ?? []),
  ];
}

/** The view once every event of the moment has been played out on it. */
export function playedOut(scene, { events }) {
  return events.reduce(
    (view, event) => narrate({ ...scene, view }, event)?.apply?.(view) ?? view,
    scene.view,
  );
}

/** Each position of these moments gets only the plug-ins that a browser would have fetched for it. */
export function scenesOf(manifest, engine, moments) {
  const kits = new Map();
  beforeAll(async () => {
    for (const state of moments.flatMap(({ state, outcome }) => [state, outcome.state]))
      kits.set(state, await loadKit(manifest, state));
  });
  const kitOf = (state) => kits.get(state);
  const sceneOf = (state, seats = [0]) => {
    const view = engine.view(state, { seats });
    const options = { odds: true, hints: true };
    return { view, kit: kitOf(state), board: boardOf(view), engine, names: [], options };
  };
  return { sceneOf, kitOf };
}
