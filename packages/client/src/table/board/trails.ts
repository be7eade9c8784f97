import type { Signal } from "@feverline/protocol/talk";
import { seatAt } from "@feverline/rules/engine/state";
import type { CityId } from "@feverline/rules/engine/vocabulary";
import { argumentOf } from "../choice/arguments.ts";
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

/** The rest of a hint: where its pawns go, and the cities where it does something else. */
export function hintedPlan(scene: TableScene, hint: Desk["hint"]): { legs: Leg[]; stops: CityId[] } {
  const at = scene.view.seats.map(({ city }) => city);
  const plan = { legs: [] as Leg[], stops: [] as CityId[] };
  for (const command of hint?.commands.slice(hint.step) ?? []) {
    const seat = hint?.seat ?? 0;
    const lifted =
      command.do === "play" && command.to ? { pawn: command.pawn ?? seat, stops: [command.to] } : undefined;
    const journey = journeyIn(scene, seat, command) ?? lifted;
    const from = at[journey?.pawn ?? seat];
    if (from === undefined || command.do === "end-turn") continue;
    if (journey) {
      plan.legs.push(
        ...legsThrough(from, journey.stops, scene.kit.commands[command.do]?.travel?.flown ?? true),
      );
      at[journey.pawn] = journey.stops.at(-1) ?? from;
    } else {
      plan.stops.push(String(argumentOf(command, "city") ?? from));
    }
  }
  return plan;
}
