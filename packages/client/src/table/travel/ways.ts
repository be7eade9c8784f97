import { costOf } from "@feverline/rules/engine/judge";
import { seatAt, type View } from "@feverline/rules/engine/state";
import type { CardId, CityId, Command, SeatId } from "@feverline/rules/engine/vocabulary";
import { neighboursOf } from "@feverline/rules/play/pawns";
import { argumentOf } from "../choice/arguments.ts";
import type { Leg } from "../map/trails.tsx";
import { ground, legalFor, type TableScene } from "../scene.ts";

/** One way to get a pawn to a city in this turn. */
export interface Way {
  to: CityId;
  /** To be sent in order. A run of drives is one command. */
  commands: readonly Command[];
  legs: readonly Leg[];
  actions: number;
  spends: readonly CardId[];
}

/** Where a travel command goes, and with whose pawn. */
export function journeyIn(
  { kit }: TableScene,
  seat: SeatId,
  command: Command,
): { pawn: SeatId; stops: CityId[] } | undefined {
  if (!kit.commands[command.do]?.travel) return undefined;
  const via = (argumentOf(command, "via") ?? []) as CityId[];
  return {
    pawn: (argumentOf(command, "pawn") ?? seat) as SeatId,
    stops: [...via, argumentOf(command, "to") as CityId],
  };
}

export function legsThrough(from: CityId, stops: readonly CityId[], flown = false): Leg[] {
  return stops.map((to, place) => ({ from: stops[place - 1] ?? from, to, flown }));
}

function joined(commands: readonly Command[], next: Command): Command[] {
  const last = commands.at(-1);
  if (last?.do !== "drive" || next.do !== "drive") return [...commands, next];
  const pay = [...(last.pay ?? []), ...(next.pay ?? [])];
  return [
    ...commands.slice(0, -1),
    { ...next, via: [...(last.via ?? []), last.to], ...(pay.length > 0 && { pay }) },
  ];
}

function isOneDrive({ commands }: Way): boolean {
  return commands.length === 1 && commands[0]?.do === "drive";
}

/** The view as it would be at the end of the way. After one fare the hand counts as empty, which bounds the search. */
function viewAfter(view: View, seat: SeatId, pawn: SeatId, way: Way): View {
  const seats = view.seats.map((one, id) => ({
    ...one,
    city: id === pawn ? way.to : one.city,
    hand: id === seat && way.spends.length > 0 ? [] : one.hand,
  }));
  return { ...view, seats, actionsLeft: view.actionsLeft - way.actions };
}

function onward(scene: TableScene, seat: SeatId, pawn: SeatId, way: Way): Way[] {
  const { engine, view, kit } = scene;
  const started = way.commands.length > 0;
  const legal = started ? engine.legal(viewAfter(view, seat, pawn, way), seat) : legalFor(scene, seat);
  return legal.flatMap((command) => {
    const travel = kit.commands[command.do]?.travel;
    const journey = journeyIn(scene, seat, command);
    const known = engine.rules(view).commands.get(command.do);
    if (!travel || !known || journey?.pawn !== pawn) return [];
    const legs = legsThrough(way.to, journey.stops, travel.flown);
    return {
      to: legs.at(-1)?.to ?? way.to,
      commands: joined(way.commands, command),
      legs: [...way.legs, ...legs],
      actions: way.actions + costOf(known.rule, command),
      spends: [...way.spends, ...(travel.spends?.(command, way.to, scene, seat) ?? [])],
    };
  });
}

function search(scene: TableScene, seat: SeatId, pawn: SeatId): Way[] {
  const start = seatAt(scene.view, pawn).city;
  const found = new Map<string, Way>();
  const queue: Way[] = [{ to: start, commands: [], legs: [], actions: 0, spends: [] }];
  for (const way of queue) {
    if (way.actions >= scene.view.actionsLeft && way.commands.length > 0) continue;
    for (const next of onward(scene, seat, pawn, way)) {
      // Another's pawn needs consent for each command, so only one can be given at a time.
      if (next.to === start || (pawn !== seat && next.commands.length > 1)) continue;
      const kind = next.commands.length === 1 ? next.commands[0]?.do : "";
      const key = `${next.to} ${kind} ${next.spends.toSorted()}`;
      if (found.has(key)) continue;
      found.set(key, next);
      queue.push(next);
    }
  }
  return [...found.values()];
}

/** A way of several commands is worth showing only if no other is as quick and spends no more. */
function worthShowing(way: Way, rivals: readonly Way[]): boolean {
  const asGood = (rival: Way): boolean =>
    rival !== way && rival.actions <= way.actions && rival.spends.every((card) => way.spends.includes(card));
  return way.commands.length === 1 || !rivals.some(asGood);
}

const planned = new WeakMap<View, Map<string, ReadonlyMap<CityId, Way[]>>>();

/** Every city that the seat can get the pawn to, with its ways: the free ones first, then the quickest. */
export function waysFor(scene: TableScene, seat: SeatId, pawn: SeatId): ReadonlyMap<CityId, Way[]> {
  const plans = planned.get(scene.view) ?? new Map<string, ReadonlyMap<CityId, Way[]>>();
  const known = plans.get(`${seat} ${pawn}`);
  if (known) return known;
  const rank = (way: Way): number =>
    (way.spends.length > 0 ? 100 : 0) + way.actions * 2 + (isOneDrive(way) ? 0 : 1);
  const byCity = new Map<CityId, Way[]>();
  for (const way of search(scene, seat, pawn).sort((a, b) => rank(a) - rank(b))) {
    byCity.set(way.to, [...(byCity.get(way.to) ?? []), way]);
  }
  const ways = new Map([...byCity].map(([city, all]) => [city, all.filter((way) => worthShowing(way, all))]));
  planned.set(scene.view, plans.set(`${seat} ${pawn}`, ways));
  return ways;
}

/** The pawns that the seat can move just now, its own first. */
export function pawnsFor(scene: TableScene, seat: SeatId): SeatId[] {
  const movable = legalFor(scene, seat).flatMap((command) => journeyIn(scene, seat, command)?.pawn ?? []);
  return [...new Set([seat, ...movable.sort()])];
}

/** The stops on a shortest road, however many turns it would take. Empty if there is none. */
export function roadTo(scene: TableScene, from: CityId, to: CityId): CityId[] {
  const roads = new Map<CityId, CityId[]>([[from, []]]);
  for (const [city, stops] of roads) {
    for (const next of neighboursOf(ground(scene), city))
      if (!roads.has(next)) roads.set(next, [...stops, next]);
  }
  return roads.get(to) ?? [];
}
