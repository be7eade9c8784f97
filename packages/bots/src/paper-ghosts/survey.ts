import { MONTHS } from "@feverline/rules/campaign/record";
import { hooks } from "@feverline/rules/engine/rules";
import type { CityId, SeatId } from "@feverline/rules/engine/vocabulary";
import { type Board, cityAt, perBoard } from "@feverline/rules/map/board";
import { adjusted, hasQuirk } from "@feverline/rules/paper-ghosts/adjust";
import { watchersIn } from "@feverline/rules/paper-ghosts/cover";
import { contradictions } from "@feverline/rules/paper-ghosts/inquiry/credit";
import { AFFILIATIONS, regionOf } from "@feverline/rules/paper-ghosts/map";
import { sitesOf } from "@feverline/rules/paper-ghosts/pieces";
import { affiliationOf, type GhostLook, identityOf } from "@feverline/rules/paper-ghosts/state";
import { identifyPrice } from "@feverline/rules/paper-ghosts/targets";
import { assemblyPrice } from "@feverline/rules/paper-ghosts/teams";
import { handLimit } from "@feverline/rules/play/hand";
import { neighboursOf } from "@feverline/rules/play/pawns";
import { buildsWithoutCard } from "@feverline/rules/play/structures";
import { distanceTable, FAR } from "../counting/distances.ts";
import { intAt } from "../counting/tables.ts";
import { type Danger, dangerOf } from "./danger.ts";
import type { Weights } from "./weights.ts";

/** A checkpoint is reckoned as this many routes. */
const WALL_LENGTH = 3;
/** Every campaign has its own tunnels and watchers, so a server would go on gathering tables for ever. */
const MOST_TABLES = 64;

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
  /** For someone who is searched in a watched city. */
  courierDistances: Int32Array;
  region: string[];
  /** An index into `AFFILIATIONS`. */
  side: number[];
  knacks: Knack[];
  danger: Danger;
  hasLetterBox: boolean;
  canEnquire: boolean;
  canCallOn: boolean;
  /** By city, whether a report from it would fit all that PIN has said. `null` until she can be sent. */
  suitsPin: boolean[] | null;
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

export function nearest(survey: Survey, from: readonly number[], to: readonly number[]): number {
  let least = FAR;
  for (const a of from) for (const b of to) least = Math.min(least, between(survey, a, b));
  return least;
}

const layoutOf = perBoard((board) => ({
  neighbours: board.cities.map((city) => city.neighbours.map((id) => indexOf(board, id))),
  region: board.ids.map((id) => regionOf(board, id)),
  tables: new Map<string, Int32Array>(),
}));

function neighboursIn(look: GhostLook): number[][] {
  const { now, board } = look;
  if (!now.dossier?.inquiry?.tunnels.length) return layoutOf(board).neighbours;
  return board.ids.map((id) => neighboursOf(look, id).map((next) => indexOf(board, next)));
}

/** How far apart the cities are, for someone who would go out of their way to avoid the `obstacles`. */
function distancesOf(look: GhostLook, neighbours: number[][], obstacles: number[]): Int32Array {
  const { tables } = layoutOf(look.board);
  const key = JSON.stringify([obstacles, look.now.dossier?.inquiry?.tunnels]);
  const known = tables.get(key);
  if (known) return known;
  const legs = neighbours.flatMap((cities, from) =>
    cities.map((to) => ({ from, to, length: obstacles.includes(to) ? WALL_LENGTH : 1 })),
  );
  const table = distanceTable(neighbours.length, legs);
  if (tables.size >= MOST_TABLES) tables.clear();
  tables.set(key, table);
  return table;
}

function watchedCities(look: GhostLook): number[] {
  return look.board.cities.flatMap(({ id, index }) => (watchersIn(look, id) > 0 ? index : []));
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
  const { region } = layoutOf(board);
  const neighbours = neighboursIn(look);
  const distances = distancesOf(look, neighbours, tokenCities(look, "checkpoint"));
  return {
    look,
    weights,
    count: board.ids.length,
    neighbours,
    distances,
    courierDistances: now.modules.includes("audit")
      ? distancesOf(look, neighbours, watchedCities(look))
      : distances,
    region,
    side: board.ids.map((id) => AFFILIATIONS.indexOf(affiliationOf(look, id))),
    knacks: now.seats.map((_seat, seat) => knackOf(look, seat)),
    danger: dangerOf(look, weights),
    hasLetterBox: now.modules.includes("dead-letters"),
    canEnquire: now.modules.includes("forgeries"),
    canCallOn: now.modules.includes("the-eleven") && now.campaign?.month !== MONTHS,
    suitsPin: now.modules.includes("pin")
      ? board.ids.map((id) => contradictions(look, id).length === 0)
      : null,
    timeLeft: Math.min(1, now.playerDeckSize / FULL_DECK),
  };
}
