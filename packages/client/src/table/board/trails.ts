import type { Signal } from "@feverline/protocol/talk";
import { seatAt } from "@feverline/rules/engine/state";
import type { CityId, Command, SeatId } from "@feverline/rules/engine/vocabulary";
import { argumentOf } from "../choice/arguments.ts";
import { describeCommand } from "../choice/describe.ts";
import type { Desk } from "../desk.ts";
import type { Leg, Trail } from "../map/trails.tsx";
import type { TableScene } from "../scene.ts";
import { journeyIn, legsThrough } from "../travel/ways.ts";
import { seatAppearance } from "../words.tsx";

/** The part of a proposed route that its pawn has yet to travel. */
export function stopsAhead(
  { view }: TableScene,
  { pawn, cities }: Extract<Signal, { kind: "route" }>,
): CityId[] {
  const here = view.seats[pawn]?.city;
  return here === undefined ? [] : cities.slice(cities.lastIndexOf(here) + 1);
}

export function proposedTrails(scene: TableScene, signals: readonly Signal[]): Trail[] {
  return signals.flatMap((signal) => {
    const stops = signal.kind === "route" ? stopsAhead(scene, signal) : [];
    if (signal.kind !== "route" || stops.length === 0) return [];
    const legs = legsThrough(seatAt(scene.view, signal.pawn).city, stops);
    const colour = `light-dark(${seatAppearance(scene, signal.seat).colour}, color-mix(in srgb, ${seatAppearance(scene, signal.seat).colour} 55%, white))`;
    return { key: `route ${signal.seat}`, legs, tone: "proposal", colour };
  });
}

export interface DrawnPlan {
  legs: Leg[];
  /** The cities where it does something other than travel. */
  stops: CityId[];
  /** Each command in words, as from where its pawn will then be. */
  steps: string[];
  /** The step, counted from 1, by which a pawn comes to a city. */
  arrivals: Map<CityId, number>;
}

export function drawnPlan(
  scene: TableScene,
  moves: readonly { seat: SeatId; command: Command }[],
): DrawnPlan {
  const plan: DrawnPlan = { legs: [], stops: [], steps: [], arrivals: new Map() };
  let { seats } = scene.view;
  for (const { seat, command } of moves) {
    plan.steps.push(describeCommand({ ...scene, view: { ...scene.view, seats } }, seat, command));
    const lifted =
      command.do === "play" && command.to ? { pawn: command.pawn ?? seat, stops: [command.to] } : undefined;
    const journey = journeyIn(scene, seat, command) ?? lifted;
    const mover = seats[journey?.pawn ?? seat];
    if (!mover || command.do === "end-turn") continue;
    if (journey) {
      const flown = scene.kit.commands[command.do]?.travel?.flown ?? true;
      plan.legs.push(...legsThrough(mover.city, journey.stops, flown));
      const city = journey.stops.at(-1) ?? mover.city;
      plan.arrivals.set(city, plan.steps.length);
      seats = seats.with(journey.pawn, { ...mover, city });
    } else {
      // An event is not tied to where its player stands.
      const own = command.do === "play" ? argumentOf(command, "card") : mover.city;
      const city = String(argumentOf(command, "city") ?? own);
      if (scene.board.byId.has(city)) plan.stops.push(city);
    }
  }
  return plan;
}

/** The rest of a hint. */
export function hintedPlan(scene: TableScene, hint: Desk["hint"]): DrawnPlan {
  const moves = hint?.commands.slice(hint.step).map((command) => ({ seat: hint.seat, command }));
  return drawnPlan(scene, moves ?? []);
}
