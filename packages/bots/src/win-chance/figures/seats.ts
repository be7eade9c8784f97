import { CASES_PER_CITY } from "@feverline/rules/outbreak/state";
import { at, intAt } from "../../counting/tables.ts";
import {
  ABILITIES,
  byteAt,
  CITIES,
  EPIDEMIC,
  type FastGame,
  MAX_SEATS,
  neighboursOf,
  STRAIN_OF,
  stepsBetween,
} from "../../fast-model/game.ts";
import { cardAt, HAND_LIMIT } from "../../fast-model/hands.ts";
import { CURED, NOBODY, STRAIN_COUNT, UNCURED } from "../../outbreak/model/sketch.ts";
import { KINDS, SEAT, TEAM, table } from "../net/layout.ts";
import type { NeuralNet } from "../net/neural-net.ts";
import type { Backdrop } from "./backdrop.ts";
import { mix, type Survey } from "./survey.ts";

const EVENTS = EPIDEMIC - CITIES;
/** Cases are noted up to, but not including, so many steps from a pawn. */
const NEARBY = 5;
/** By cases: roughly what a draw of the city's card costs. */
const DANGER = Float64Array.of(0, 0.15, 0.45, 1);
/** Working space, laid out as `NEAR`. */
const near = new Float64Array(4 * NEARBY);

const CHARACTER = table("seat.character", ABILITIES.length + 1);
const WAIT = table("seat.wait", 5);
const TURNS = table("seat.turns", 4);
const CITY = table("seat.city", CITIES);
const TO_LAB = table("seat.to-lab", 6);
const USEFUL = table("seat.useful-cards", HAND_LIMIT + 1);
const SPARE = table("seat.spare-cards", 4);
const SETS = table("seat.sets", 6 * 4);
const CHARTER = table("seat.charter", 2);
const EVENT = table("seat.event", EVENTS);
/** By steps: the outbreaks and the lesser dangers that the seat would be first to reach, other dangers, and all cases. */
const NEAR = table("seat.near", 4 * NEARBY);
const COMPANY = table("seat.company", 6);
const GUARDED = table("seat.guarded", 2);

const CURES = table("team.cures", STRAIN_COUNT);
const LABS = table("team.labs", 7);
const REMOTENESS = table("team.remoteness", 2);
const TEAM_EVENT = table("team.event", 2 * EVENTS);

function addHand(net: NeuralNet, survey: Survey, game: FastGame, seat: number): void {
  const size = byteAt(game.handSizes, seat);
  const spare = byteAt(survey.spare, seat);
  const here = byteAt(game.pawns, seat);
  let largest = 0;
  let second = 0;
  for (let strain = 0; strain < STRAIN_COUNT; strain++) {
    const held = game.cures[strain] === UNCURED ? survey.heldBy(seat, strain) : 0;
    second = Math.max(second, Math.min(largest, held));
    largest = Math.max(largest, held);
  }
  net.add(USEFUL + Math.min(HAND_LIMIT, size - spare), 1);
  net.add(SPARE + Math.min(3, spare), 1);
  net.add(SETS + Math.min(5, largest) * 4 + Math.min(3, second), 1);
  for (let place = 0; place < size; place++) {
    if (cardAt(game, seat, place) !== here) continue;
    const strain = byteAt(STRAIN_OF, here);
    net.add(CHARTER + Number(game.cures[strain] !== UNCURED || survey.heldBy(seat, strain) === 1), 1);
  }
  for (let event = 0; survey.events[seat] !== 0 && event < EVENTS; event++)
    if (survey.hasEvent(seat, CITIES + event)) net.add(EVENT + event, 1);
}

/** The cases that the warden will stop before moving again. */
function addGuard(net: NeuralNet, { heat, waits }: Backdrop, game: FastGame): void {
  const post = byteAt(game.pawns, game.warden);
  const wait = byteAt(waits, game.warden);
  const neighbours = neighboursOf(post);
  let stopped = 0;
  let later = 0;
  for (let route = -1; route < neighbours.length; route++) {
    const city = route < 0 ? post : byteAt(neighbours, route);
    if (byteAt(game.cures, byteAt(STRAIN_OF, city)) > CURED) continue;
    stopped += heat.drawsFrom(city, 0) - heat.drawsFrom(city, wait);
    later += heat.drawsFrom(city, wait);
  }
  net.add(GUARDED, stopped);
  net.add(GUARDED + 1, later / 2);
}

function addCasesNear(
  net: NeuralNet,
  backdrop: Backdrop,
  survey: Survey,
  game: FastGame,
  seat: number,
): void {
  const here = byteAt(game.pawns, seat);
  const wait = byteAt(backdrop.waits, seat);
  for (let index = 0; index < backdrop.troubledCount; index++) {
    const city = byteAt(backdrop.troubled, index);
    const count = byteAt(game.cases, city * STRAIN_COUNT + byteAt(STRAIN_OF, city));
    const steps = stepsBetween(game, here, city);
    if (steps >= NEARBY) continue;
    const keeper = byteAt(survey.keepers, city);
    const cell = 4 * steps + (keeper === seat || keeper === NOBODY ? Number(count < CASES_PER_CITY) : 2);
    near[cell] = at(near, cell) + backdrop.heat.drawsFrom(city, wait) * at(DANGER, count);
    near[4 * steps + 3] = at(near, 4 * steps + 3) + count / 5;
  }
  for (let cell = 0; cell < near.length; cell++) {
    if (near[cell] !== 0) net.add(NEAR + cell, at(near, cell));
    near[cell] = 0;
  }
}

/** A seat's hand, and what its pawn has within reach. */
export function describeSeat(
  net: NeuralNet,
  backdrop: Backdrop,
  survey: Survey,
  game: FastGame,
  seat: number,
): void {
  const key = mix(mix(survey.restKey, survey.boardKey), intAt(survey.handKeys, seat));
  if (!net.needsPart(mix(key, (byteAt(game.pawns, seat) * MAX_SEATS + seat) * KINDS + SEAT))) return;
  const here = byteAt(game.pawns, seat);
  const wait = byteAt(backdrop.waits, seat);
  net.add(CHARACTER + byteAt(backdrop.characters, seat), 1);
  net.add(WAIT + (seat === game.active && !game.drawn ? 0 : wait), 1);
  net.add(TURNS + Math.min(3, ((backdrop.turnsLeft - wait + game.seats) / game.seats) | 0), 1);
  net.add(CITY + here, 0.3);
  net.add(TO_LAB + Math.min(5, byteAt(game.toLab, here)), 1);
  addHand(net, survey, game, seat);
  addCasesNear(net, backdrop, survey, game, seat);
  let company = 5;
  for (let other = 0; other < game.seats; other++)
    if (other !== seat && other !== game.active)
      company = Math.min(company, stepsBetween(game, here, byteAt(game.pawns, other)));
  net.add(COMPANY + company, 1);
  if (seat === game.warden) addGuard(net, backdrop, game);
  net.closePart(SEAT);
}

/** The labs and the events. */
export function describeTeam(net: NeuralNet, backdrop: Backdrop, survey: Survey, game: FastGame): void {
  let held = 0;
  for (let seat = 0; seat < game.seats; seat++) held |= byteAt(survey.events, seat);
  if (!net.needsPart(mix(survey.teamKey, ((held << EVENTS) + game.discardedEvents) * KINDS + TEAM))) return;
  net.add(CURES + survey.cures, 1);
  net.add(LABS + game.labCount, 1);
  let steps = 0;
  let heated = 0;
  let heat = 0.5;
  for (let city = 0; city < CITIES; city++) {
    const draws = backdrop.heat.drawsFrom(city, 1);
    steps += byteAt(game.toLab, city);
    heated += byteAt(game.toLab, city) * draws;
    heat += draws;
  }
  net.add(REMOTENESS, steps / CITIES - 3);
  net.add(REMOTENESS + 1, heated / heat - 3);
  for (let event = 0; event < EVENTS; event++) {
    if (held & (1 << event)) net.add(TEAM_EVENT + event, 1);
    else if (game.archivist >= 0 && game.discardedEvents & (1 << event))
      net.add(TEAM_EVENT + EVENTS + event, 1);
  }
  net.closePart(TEAM);
}
