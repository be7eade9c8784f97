import { remove } from "../engine/lists.ts";
import type { Scene } from "../engine/module.ts";
import { type Refusal, refuse } from "../engine/refusal.ts";
import { hookReader } from "../engine/rules.ts";
import type { CityId, SeatId } from "../engine/vocabulary.ts";
import { type Board, nameOf } from "../map/board.ts";

declare module "../engine/vocabulary.ts" {
  interface Hooks<P, S> {
    buildsWithoutCard: (scene: Scene<P>, seat: SeatId) => boolean;
  }
}

const buildsWithoutCardHooks = hookReader("buildsWithoutCard");

export function buildsWithoutCard(scene: Scene, seat: SeatId): boolean {
  for (const hook of buildsWithoutCardHooks(scene)) if (hook(scene, seat)) return true;
  return false;
}

/** A kind of building of which a city holds one: labs, safehouses (R16, L3, P22). */
export interface Structure {
  noun: string;
  supply: number;
}

/** The ways to supply a new one: from the supply while there is any, and only then from each site. */
export function sources(kind: Structure, sites: readonly CityId[]): { from?: CityId }[] {
  return sites.length < kind.supply ? [{}] : sites.map((from) => ({ from }));
}

export function checkSite(
  board: Board,
  kind: Structure,
  sites: readonly CityId[],
  city: CityId,
  from: CityId | undefined,
): Refusal | undefined {
  const { noun, supply } = kind;
  if (sites.includes(city)) return refuse("already-built", `${nameOf(board, city)} already has a ${noun}.`);
  if (sites.length < supply) {
    return from === undefined ? undefined : refuse("supply-not-empty", `A ${noun} is still in the supply.`);
  }
  if (from === undefined) return refuse("supply-empty", `All ${supply} ${noun}s stand. Name one to move.`);
  return sites.includes(from)
    ? undefined
    : refuse("nothing-to-move", `${nameOf(board, from)} has no ${noun}.`);
}

export function raise(sites: CityId[], city: CityId, from: CityId | undefined): void {
  if (from !== undefined) remove(sites, from);
  sites.push(city);
}
