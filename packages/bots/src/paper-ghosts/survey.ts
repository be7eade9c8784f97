import { hooks } from "@feverline/rules/engine/rules";
import type { CityId, SeatId } from "@feverline/rules/engine/vocabulary";
import { type Board, cityAt, perBoard } from "@feverline/rules/map/board";
import { adjusted, hasQuirk } from "@feverline/rules/paper-ghosts/adjust";
import { AFFILIATIONS, regionOf } from "@feverline/rules/paper-ghosts/map";
import { sitesOf } from "@feverline/rules/paper-ghosts/pieces";
import { affiliationOf, type GhostLook, identityOf } from "@feverline/rules/paper-ghosts/state";
import { identifyPrice } from "@feverline/rules/paper-ghosts/targets";
import { assemblyPrice } from "@feverline/rules/paper-ghosts/teams";
import { handLimit } from "@feverline/rules/play/hand";
import { buildsWithoutCard } from "@feverline/rules/play/structures";
import { distanceTable } from "../counting/distances.ts";
import { intAt } from "../counting/tables.ts";
import { type Danger, dangerOf } from "./danger.ts";
import type { Weights } from "./weights.ts";

/** A checkpoint is reckoned as this many routes. */
const WALL_LENGTH = 3;

/** What a seat's traits let it do. */
export interface Knack {
  cardsToAssemble: number;
  oddCards: number;
  cardsToIdentify: number;
  neutralizes: number;
  handLimit: number;
  builds: "never" | "with-card" | "freely";
  givesAny: boolean;
  worksAnywhere: boolean;
  /** How much a lost cover matters, where 1 is usual. */
  fragility: number;
}

/** All that stays the same while one turn is planned. Cities are their indexes on the board. */
export interface Survey {
  look: GhostLook;
  weights: Weights;
  count: number;
  neighbours: number[][];
  distances: Int32Array;
  region: string[];
  /** An index into `AFFILIATIONS`. */
  side: number[];
  knacks: Knack[];
  danger: Danger;
  hasLetterBox: boolean;
  canEnquire: boolean;
  /** The share of the player deck that is still to be drawn. */
  timeLeft: number;
}

const FULL_DECK = 50;

export function indexOf(board: Board, city: CityId): number {
  return cityAt(board, city).index;
}

export function tokenCities({ now, board }: GhostLook, kind: string): number[] {
  return sitesOf(now, kind).map((city) => indexOf(board, city));
}

export function between(survey: Survey, from: number, to: number): number {
  return intAt(survey.distances, from * survey.count + to);
}

const layoutOf = perBoard((board) => ({
  neighbours: board.cities.map((city) => city.neighbours.map((id) => indexOf(board, id))),
  region: board.ids.map((id) => regionOf(board, id)),
  byWalls: new Map<string, Int32Array>(),
}));

function distancesOf(look: GhostLook): Int32Array {
  const { neighbours, byWalls } = layoutOf(look.board);
  const walls = tokenCities(look, "checkpoint");
  const known = byWalls.get(walls.join());
  if (known) return known;
  const legs = neighbours.flatMap((cities, from) =>
    cities.map((to) => ({ from, to, length: walls.includes(to) ? WALL_LENGTH : 1 })),
  );
  const table = distanceTable(neighbours.length, legs);
  byWalls.set(walls.join(), table);
  return table;
}

function knackOf(look: GhostLook, seat: SeatId): Knack {
  const { count, odd } = assemblyPrice(look, seat, "allied");
  const { alias } = identityOf(look.now, seat);
  const building = buildsWithoutCard(look, seat) ? "freely" : "with-card";
  return {
    cardsToAssemble: count,
    oddCards: odd,
    cardsToIdentify: identifyPrice(look, seat, "").count,
    neutralizes: adjusted(look, seat, "agents-neutralized", 1),
    handLimit: handLimit(look, seat),
    builds: hasQuirk(look, seat, "cannot-build") ? "never" : building,
    givesAny: hooks(look, "givesAnyCity").some((hook) => hook(look, seat)),
    worksAnywhere: hasQuirk(look, seat, "works-without-safehouse"),
    fragility: alias && alias.concealed > 0 ? 1 + 5 / alias.concealed ** 2 : 1,
  };
}

export function surveyOf(look: GhostLook, weights: Weights): Survey {
  const { now, board } = look;
  const { neighbours, region } = layoutOf(board);
  return {
    look,
    weights,
    count: board.ids.length,
    neighbours,
    distances: distancesOf(look),
    region,
    side: board.ids.map((id) => AFFILIATIONS.indexOf(affiliationOf(look, id))),
    knacks: now.seats.map((_seat, seat) => knackOf(look, seat)),
    danger: dangerOf(look, weights),
    hasLetterBox: now.modules.includes("dead-letters"),
    canEnquire: now.modules.includes("forgeries"),
    timeLeft: Math.min(1, now.playerDeckSize / FULL_DECK),
  };
}
