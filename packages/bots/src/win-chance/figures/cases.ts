import { CASES_PER_CITY, CASES_PER_STRAIN } from "@feverline/rules/outbreak/state";
import { ACTIONS_PER_TURN } from "@feverline/rules/play/turn";
import { at, intAt } from "../../counting/tables.ts";
import {
  byteAt,
  CITIES,
  DRIVES,
  type FastGame,
  neighboursOf,
  STRAIN_OF,
  stepsBetween,
} from "../../fast-model/game.ts";
import { ERADICATED, NOBODY, STRAIN_COUNT, UNCURED } from "../../outbreak/model/sketch.ts";
import { CASES, KINDS, table } from "../net/layout.ts";
import type { NeuralNet } from "../net/neural-net.ts";
import type { Backdrop } from "./backdrop.ts";
import { actionsByAir } from "./flights.ts";
import { mix, type Survey } from "./survey.ts";

/** What lies next to a city: no, one or more cities with three cases, and whether any has two. */
const CHAINS = 6;

const STATE = table("cases.cure", 3 * 4);
const SUPPLY = table("cases.supply", CASES_PER_STRAIN + 1);
const LEFT_TO_CLEAR = table("cases.left-to-clear", 9);
const HEAT = table("cases.heat", 2);
const COUNT = table("cases.count-by-steps", 3 * 6);
const STRAY = table("cases.stray", 3);
const UNSEEN = table("cases.unseen", 3);
/** The draws of a city's card before any pawn can treat it, and after. */
const EXPOSED = table("cases.exposed", 3);
const AVOIDABLE = table("cases.avoidable", 3 * 5);
const CHAIN = table("cases.chain", 2 * CHAINS);
const EXPOSED_CHAIN = table("cases.exposed-chain", CHAINS);
const AT_ONCE = table("cases.at-once", 2);
const SPILL = table("cases.spill", 1);
const TWICE = table("cases.twice", 1);
/** The draws that a flight could avoid, by the actions that it would leave. */
const BY_AIR = table("cases.by-air", 2 * ACTIONS_PER_TURN);
const CLINICIAN = table("cases.clinician", 2 * 5);

function chainAt({ cases }: FastGame, city: number, strain: number): number {
  const neighbours = neighboursOf(city);
  let full = 0;
  let nearlyFull = 0;
  for (let route = 0; route < neighbours.length; route++) {
    const count = byteAt(cases, byteAt(neighbours, route) * STRAIN_COUNT + strain);
    if (count === CASES_PER_CITY) full++;
    else if (count === CASES_PER_CITY - 1) nearlyFull = 1;
  }
  return 2 * Math.min(2, full) + nearlyFull;
}

function addCity(
  net: NeuralNet,
  backdrop: Backdrop,
  survey: Survey,
  game: FastGame,
  city: number,
  count: number,
): void {
  const { heat, waits } = backdrop;
  const { warden, clinician } = game;
  const level = count - 1;
  const keeper = byteAt(survey.keepers, city);
  const soonest = keeper === NOBODY ? game.seats : byteAt(waits, keeper);
  const steps = keeper === NOBODY ? ACTIONS_PER_TURN : stepsBetween(game, byteAt(game.pawns, keeper), city);
  const isGuarded = warden >= 0 && byteAt(DRIVES, byteAt(game.pawns, warden) * CITIES + city) <= 1;
  const safe = isGuarded ? byteAt(backdrop.waits, warden) : 0;
  const draws = heat.drawsFrom(city, safe);
  const avoidable = heat.drawsFrom(city, Math.max(safe, soonest));
  net.add(COUNT + level * 6 + Math.min(5, byteAt(survey.nearest, city)), 0.5);
  if (heat.isUnseen(city)) net.add(UNSEEN + level, 0.5);
  if (draws > avoidable) net.add(EXPOSED + level, 2 * (draws - avoidable));
  net.add(AVOIDABLE + level * 5 + steps, avoidable);
  if (level === 0) return;
  if (clinician >= 0 && clinician !== game.active) {
    const way = stepsBetween(game, byteAt(game.pawns, clinician), city);
    if (way < 5)
      net.add(CLINICIAN + (level - 1) * 5 + way, heat.drawsFrom(city, byteAt(waits, clinician)) + 0.2);
  }
  for (let wait = 1; wait < soonest; wait++) {
    const flight = actionsByAir(game, (game.active + wait) % game.seats, city, NOBODY);
    if (flight >= ACTIONS_PER_TURN) continue;
    net.add(
      BY_AIR + (level - 1) * ACTIONS_PER_TURN + flight,
      2 * (heat.drawsFrom(city, Math.max(safe, wait)) - avoidable),
    );
    break;
  }
  const chain = chainAt(game, city, byteAt(STRAIN_OF, city));
  net.add(CHAIN + (level - 1) * CHAINS + chain, draws);
  if (count < CASES_PER_CITY) {
    net.add(TWICE, draws * draws);
    return;
  }
  net.add(SPILL, ((2 * draws - avoidable) * (neighboursOf(city).length - 3.5)) / 2);
  net.add(EXPOSED_CHAIN + chain, 2 * (draws - avoidable));
  if (safe === 0) net.add(AT_ONCE + Number(chain > 1), 2 * (draws - heat.drawsFrom(city, 1)));
}

/** One strain's cases, and how soon they may grow or be treated. The active pawn is left to its seat's part. */
export function describeCases(
  net: NeuralNet,
  backdrop: Backdrop,
  survey: Survey,
  game: FastGame,
  strain: number,
): void {
  const guard = game.warden === game.active ? byteAt(game.pawns, game.warden) : 0;
  if (
    !net.needsPart(
      mix(
        mix(survey.restKey, intAt(survey.casesKeys, strain)),
        (guard * STRAIN_COUNT + strain) * KINDS + CASES,
      ),
    )
  )
    return;
  const cure = byteAt(game.cures, strain);
  const supply = byteAt(game.supply, strain);
  net.add(STATE + cure * 4 + survey.cures, 1);
  net.add(HEAT, at(backdrop.strainHeat, 2 * strain) / 2);
  net.add(HEAT + 1, at(backdrop.strainHeat, 2 * strain + 1) / 3);
  if (cure !== ERADICATED) net.add(SUPPLY + supply, 1);
  let cities = 0;
  for (let index = 0; index < byteAt(backdrop.infectedCounts, strain); index++) {
    const city = byteAt(backdrop.infected, strain * CITIES + index);
    const count = byteAt(game.cases, city * STRAIN_COUNT + strain);
    if (count === 0) continue;
    cities++;
    if (STRAIN_OF[city] === strain) addCity(net, backdrop, survey, game, city, count);
    else net.add(STRAY + count - 1, 0.5);
  }
  if (cure !== UNCURED || cities <= 2)
    net.add(LEFT_TO_CLEAR + (cure === UNCURED ? 6 + cities : Math.min(5, cities)), 1);
  net.closePart(CASES);
}
