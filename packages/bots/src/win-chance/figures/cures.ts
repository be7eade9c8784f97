import { ABILITIES, byteAt, type FastGame, MEDEVAC, PREFAB_LAB } from "../../fast-model/game.ts";
import { cardsToCure, HAND_LIMIT } from "../../fast-model/hands.ts";
import { NOBODY, STRAIN_COUNT, UNCURED } from "../../outbreak/model/sketch.ts";
import { CURE, KINDS, table } from "../net/layout.ts";
import type { NeuralNet } from "../net/neural-net.ts";
import type { Backdrop } from "./backdrop.ts";
import { addFlights, addMeetings, collectorTable, LACKS } from "./meetings.ts";
import { mix, type Survey } from "./survey.ts";

const CURES = table("cure.found", STRAIN_COUNT);
const UNSEEN = table("cure.unseen", LACKS * 10);
const SLACK = table("cure.spare-cards", 8);
const HELD_BY_OTHERS = collectorTable("held-by-others", LACKS * 5);
const DRAWS_LEFT = collectorTable("draws-left", LACKS * 5);
const DRAW_CHANCE = collectorTable("draw-chance", LACKS * 2);
const TO_LAB = collectorTable("to-lab", 3 * 6);
const WAIT = collectorTable("wait", 3 * 4);
const OTHER_CARDS = collectorTable("other-cards", LACKS * 5);
const CHARACTER = collectorTable("character", ABILITIES.length + 1);
const TIME_TO_SPARE = collectorTable("time-to-spare", 3 * 8);
const SHORT_CUT = collectorTable("short-cut", 3 * 3);
/** From 0, for a cure more than a round too late, to 7, for one with many turns to spare. */
function spareTimeOf({ turnsLeft, seats }: Backdrop, turn: number): number {
  const spare = turnsLeft - turn;
  if (spare < 0) return Number(spare >= -seats);
  return spare < 2 ? 2 + spare : Math.min(7, 4 + (((spare - 2) / 3) | 0));
}

function lackedBy(survey: Survey, game: FastGame, strain: number, seat: number): number {
  return Math.max(0, cardsToCure(game, seat) - survey.heldBy(seat, strain));
}

function addCollector(
  net: NeuralNet,
  backdrop: Backdrop,
  survey: Survey,
  game: FastGame,
  strain: number,
  seat: number,
  rank: number,
): void {
  const lacks = Math.min(LACKS - 1, lackedBy(survey, game, strain, seat));
  const held = survey.heldBy(seat, strain);
  const row = rank * LACKS + lacks;
  const few = rank * 3 + Math.min(2, lacks);
  const wait = byteAt(backdrop.waits, seat);
  const toLab = byteAt(game.toLab, byteAt(game.pawns, seat));
  // A seat's last draw is followed by no turn of its own.
  const drawsNow = Number(seat === game.active && !game.drawn);
  const draws = drawsNow + (((backdrop.turnsLeft - wait) / game.seats) | 0);
  const chance = (2 * byteAt(game.unseen, strain)) / Math.max(2, game.playerCards);
  const others = Math.min(HAND_LIMIT, byteAt(game.handSizes, seat)) - held - byteAt(survey.spare, seat);
  net.add(HELD_BY_OTHERS + row * 5 + Math.min(4, byteAt(survey.inHands, strain) - held), 1);
  net.add(DRAWS_LEFT + row * 5 + Math.min(4, draws), 1);
  net.add(DRAW_CHANCE + row * 2, (chance * Math.min(6, draws)) / 2);
  if (drawsNow === 1) net.add(DRAW_CHANCE + row * 2 + 1, 2 * chance);
  net.add(TO_LAB + few * 6 + Math.min(5, toLab), 1);
  net.add(WAIT + few * 4 + wait - 1, 1);
  net.add(OTHER_CARDS + row * 5 + Math.max(0, Math.min(4, others)), 1);
  net.add(CHARACTER + rank * (ABILITIES.length + 1) + byteAt(backdrop.characters, seat), 1);
  const builds = seat === game.rigger || survey.hasEvent(seat, PREFAB_LAB);
  if (builds) net.add(SHORT_CUT + few * 3, toLab / 2);
  if (survey.hasEvent(seat, MEDEVAC)) net.add(SHORT_CUT + few * 3 + 1, 1);
  if (survey.spare[seat] !== 0) net.add(SHORT_CUT + few * 3 + 2, 1);
  const flies = builds || survey.hasEvent(seat, MEDEVAC);
  const turn =
    lacks === 0
      ? backdrop.turnOf(seat, flies ? 1 : toLab + 1)
      : addMeetings(net, backdrop, survey, game, strain, seat, rank, lacks);
  if (rank === 0 && lacks <= 2) addFlights(net, backdrop, game, strain, seat, lacks);
  net.add(TIME_TO_SPARE + few * 8 + spareTimeOf(backdrop, turn), 1);
}

/** How near the team is to an uncured strain's cure. */
export function describeCure(
  net: NeuralNet,
  backdrop: Backdrop,
  survey: Survey,
  game: FastGame,
  strain: number,
): void {
  if (game.cures[strain] !== UNCURED) return;
  const { courier } = game;
  let best = NOBODY;
  let second = NOBODY;
  let bestCost = Infinity;
  let secondCost = Infinity;
  for (let seat = 0; seat < game.seats; seat++) {
    if (byteAt(backdrop.waits, seat) > backdrop.turnsLeft) continue;
    const lacks = lackedBy(survey, game, strain, seat);
    const couriered = courier >= 0 && courier !== seat ? Math.min(lacks, survey.heldBy(courier, strain)) : 0;
    const cost =
      64 * lacks -
      40 * couriered +
      4 * (byteAt(game.handSizes, seat) - byteAt(survey.spare, seat)) +
      byteAt(backdrop.waits, seat);
    if (cost < bestCost) {
      second = best;
      secondCost = bestCost;
      best = seat;
      bestCost = cost;
    } else if (cost < secondCost) {
      second = seat;
      secondCost = cost;
    }
  }
  let key = mix(survey.handsKey, strain * KINDS + CURE);
  for (let seat = 0; seat < game.seats; seat++)
    if (seat === best || survey.heldBy(seat, strain) > 0) key = mix(key, byteAt(game.pawns, seat));
  if (!net.needsPart(key)) return;
  const unseen = byteAt(game.unseen, strain);
  const lacks = Math.min(LACKS - 1, lackedBy(survey, game, strain, best));
  net.add(CURES + survey.cures, 1);
  net.add(UNSEEN + lacks * 10 + Math.min(9, unseen), 1);
  net.add(
    SLACK + Math.max(0, Math.min(7, unseen + byteAt(survey.inHands, strain) - cardsToCure(game, best) + 1)),
    1,
  );
  addCollector(net, backdrop, survey, game, strain, best, 0);
  if (second !== NOBODY && secondCost < bestCost + 100 && survey.heldBy(second, strain) > 0)
    addCollector(net, backdrop, survey, game, strain, second, 1);
  net.closePart(CURE);
}
