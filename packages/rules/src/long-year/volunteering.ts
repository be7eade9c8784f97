import type { CityId } from "../engine/vocabulary.ts";
import { caseCount, isOnTheBrink } from "../outbreak/state.ts";
import { type Strain, strainOf } from "../outbreak/strains.ts";
import { around } from "./nearness.ts";
import { panicAt, UNREST } from "./panic.ts";
import { hasPiece } from "./pieces.ts";
import { acceptsHelp } from "./relief.ts";
import type { YearScene } from "./state.ts";
import { isTrusted, type Order, tracesOf } from "./traces.ts";

export const BASE_SHIFTS = 0;
export const FEWEST_SHIFTS = 1;
export const MOST_SHIFTS = 4;
export const SHIFTS_PER_SUPPLY = 1;
export const SHIFTS_PER_ROADBLOCK = 2;
export const CASES_PER_SHIFT = { "worst-first": 2, "door-to-door": 1 } as const;
/** Volunteers who go to the worst first keep out of a city with this much. */
export const PANIC_THAT_DETERS: number = UNREST;

/** What the year has left a region, which is what its volunteers have to work with. */
export interface Strength {
  helpers: number;
  landmarks: number;
  /** Cities with two panic or more. */
  unrest: number;
  rumours: number;
  shifts: number;
}

export function citiesOf({ board }: YearScene, region: Strain): CityId[] {
  return board.ids.filter((city) => strainOf(board, city) === region);
}

export function strengthOf(scene: YearScene, region: Strain): Strength {
  const { now } = scene;
  const cities = citiesOf(scene, region);
  const count = (holds: (city: CityId) => boolean): number => cities.filter(holds).length;
  const helpers = count((city) => isTrusted(now, city));
  const landmarks = tracesOf(now).landmarks.filter(
    ({ piece, city }) => piece !== "hill-camp" && cities.includes(city),
  ).length;
  const unrest = count((city) => panicAt(now, city) >= UNREST);
  const rumours = count((city) => hasPiece(now, "rumour", city));
  const earned = Math.max(FEWEST_SHIFTS, Math.min(MOST_SHIFTS, BASE_SHIFTS + helpers + landmarks - unrest));
  return { helpers, landmarks, unrest, rumours, shifts: Math.max(0, earned - rumours) };
}

/** Whether the city has a helper or a clinic. */
export function isBase({ now }: YearScene, city: CityId): boolean {
  return isTrusted(now, city) || hasPiece(now, "clinic", city);
}

/** Where volunteers under this order would go at all. */
export function reaches(scene: YearScene, order: Order, city: CityId): boolean {
  if (order === "roadblocks") return true;
  if (!acceptsHelp(scene, city)) return false;
  return order === "worst-first"
    ? panicAt(scene.now, city) < PANIC_THAT_DETERS
    : around(scene, city).some((near) => isBase(scene, near));
}

/** What one shift would go on now: the city with the most cases, and of those the largest. */
export function nextJob(scene: YearScene, region: Strain): { city: CityId; cases: number } | undefined {
  const { now, board } = scene;
  const order = tracesOf(now).orders[region];
  if (order === undefined || order === "roadblocks") return undefined;
  const needs = (city: CityId): boolean =>
    order === "worst-first" ? isOnTheBrink(now, city) : caseCount(now, city) >= 2;
  const size = (city: CityId): number => board.byId.get(city)?.population ?? 0;
  const [city] = citiesOf(scene, region)
    .filter((one) => needs(one) && reaches(scene, order, one))
    .sort((a, b) => caseCount(now, b) - caseCount(now, a) || size(b) - size(a));
  return city === undefined ? undefined : { city, cases: CASES_PER_SHIFT[order] };
}
