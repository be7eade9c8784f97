import { seatAt, type View } from "@feverline/rules/engine/state";
import type { CardId, CityId, Command, SeatId } from "@feverline/rules/engine/vocabulary";
import { neighboursOf } from "@feverline/rules/play/pawns";
import { argumentOf } from "../choice/arguments.ts";
import type { Leg } from "../map/trails.tsx";
import { ground, legalFor, type TableScene } from "../scene.ts";

/** One way to get a pawn to a city in this turn. */
export interface Way {
  to: CityId;
  /** To be sent together. A run of drives is one command. */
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

/** A way that the search may take further. */
interface Plan extends Way {
  /** The view at its end. `null` where that could not be undone, and the way stops there. */
  after: View | null;
  /** The actions that were left before its last command. */
  allowance: number;
}

/** A run of drives is one command, for as long as the rules would accept it as one. */
function joined({ commands, allowance }: Plan, next: Command): Command | undefined {
  const last = commands.at(-1);
  if (last?.do !== "drive" || next.do !== "drive") return undefined;
  const via = [...(last.via ?? []), last.to];
  const pay = [...(last.pay ?? []), ...(next.pay ?? [])];
  return via.length < allowance ? { ...next, via, ...(pay.length > 0 && { pay }) } : undefined;
}

function isOneDrive({ commands }: Way): boolean {
  return commands.length === 1 && commands[0]?.do === "drive";
}

/** After one fare the hand counts as empty, which bounds the search. */
function commandsAfter(
  scene: TableScene,
  seat: SeatId,
  { commands, spends }: Plan,
  after: View,
): readonly Command[] {
  if (commands.length === 0) return legalFor(scene, seat);
  const seats = after.seats.map((one, id) => (id === seat && spends.length > 0 ? { ...one, hand: [] } : one));
  return scene.engine.legal({ ...after, seats }, seat);
}

/** The plan with one more command, at the price that the engine gives for it. */
function extended(
  scene: TableScene,
  seat: SeatId,
  plan: Plan,
  after: View,
  command: Command,
): Plan | undefined {
  const preview = scene.engine.preview(after, seat, command);
  const to = argumentOf(command, "to") as CityId;
  if (!preview) return undefined;
  const drive = joined(plan, command);
  return {
    to,
    commands: drive ? plan.commands.with(-1, drive) : [...plan.commands, command],
    legs: [...plan.legs, ...legsThrough(plan.to, [to], scene.kit.commands[command.do]?.travel?.flown)],
    actions: plan.actions + preview.actions,
    spends: [...plan.spends, ...preview.spends],
    after: preview.after,
    allowance: drive ? plan.allowance : after.actionsLeft,
  };
}

/** The cheapest plans are taken further first. */
function search(scene: TableScene, seat: SeatId, pawn: SeatId): Way[] {
  const start = seatAt(scene.view, pawn).city;
  const found = new Map<string, Plan>();
  const reached = new Map<string, number>([[`${start} `, 0]]);
  const queue: Plan[] = [
    { to: start, commands: [], legs: [], actions: 0, spends: [], after: scene.view, allowance: 0 },
  ];
  for (let plan = queue.shift(); plan; plan = queue.shift()) {
    const { after, spends, actions } = plan;
    if (!after || after.actionsLeft === 0) continue;
    for (const command of commandsAfter(scene, seat, plan, after)) {
      const journey = journeyIn(scene, seat, command);
      if (journey?.pawn !== pawn) continue;
      const to = journey.stops.at(-1);
      const isLone = plan.commands.length === 0 || (isOneDrive(plan) && joined(plan, command) !== undefined);
      // Another's pawn needs consent for each command, so only one can be given at a time.
      if (to === start || (pawn !== seat && !isLone)) continue;
      const best = Math.min(reached.get(`${to} `) ?? Infinity, reached.get(`${to} ${spends}`) ?? Infinity);
      if (!isLone && best <= actions + (spends.length > 0 ? 1 : 0)) continue;
      const next = extended(scene, seat, plan, after, command);
      const key = `${to} ${isLone ? command.do : ""} ${next?.spends.toSorted()}`;
      if (!next || (found.get(key)?.actions ?? Infinity) <= next.actions) continue;
      found.set(key, next);
      const spot = `${to} ${next.spends}`;
      reached.set(spot, Math.min(next.actions, reached.get(spot) ?? Infinity));
      queue.splice(queue.findLastIndex((other) => other.actions <= next.actions) + 1, 0, next);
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
