import { byteAt, CITIES, type FastGame, stepsBetween } from "../../fast-model/game.ts";
import { NOBODY } from "../../outbreak/model/sketch.ts";
import { table } from "../net/layout.ts";
import type { NeuralNet } from "../net/neural-net.ts";
import type { Backdrop } from "./backdrop.ts";
import { actionsByAir, actionsToLab } from "./flights.ts";
import type { Survey } from "./survey.ts";

/** A cure is described for the two seats that are best placed to find it. Each has these tables to itself. */
export const collectorTable = (name: string, figures: number): number => table(`cure.${name}`, 2 * figures);
/** A seat lacks from 0 to 4 cards. Five count as four. */
export const LACKS = 5;

/** The nearest meeting over a card in another's hand, and then the next nearest. */
const MEETING_STEPS = collectorTable("meeting-steps", 6 * 6 * 2);
const MEETING_TURN = collectorTable("meeting-turn", 3 * 8);
const MEETING_LENGTH = collectorTable("meeting-length", 3 * 10);
const MEETING_BY_CONTROLLER = collectorTable("meeting-by-controller", 6 * 3);
const NEXT_MEETING = collectorTable("next-meeting", 3 * 10);
const COURIER_STEPS = collectorTable("courier-steps", 7 * 2);
const COURIER_CARDS = collectorTable("courier-cards", 3 * LACKS);
/** For the best placed seat, with flights: its way to a lab, to the nearest meeting, and through that to the cure. */
const DELIVERY = table("cure.delivery", 2 * 6);
const MEETING_BY_AIR = table("cure.meeting-by-air", 2 * 4 * 4 * 2);
const CURE_TURN = table("cure.turn", 2 * 8 * 2);

interface Meeting {
  giver: number;
  card: number;
  turn: number;
  /** The steps that both must take. */
  length: number;
  nextLength: number;
}

/** Working space. */
const meeting: Meeting = { giver: NOBODY, card: 0, turn: 0, length: 0, nextLength: 0 };
const NO_MEETING = 99;

function findMeeting(backdrop: Backdrop, survey: Survey, game: FastGame, strain: number, seat: number): void {
  meeting.giver = NOBODY;
  meeting.turn = NO_MEETING;
  meeting.length = NO_MEETING;
  meeting.nextLength = NO_MEETING;
  for (let index = 0; index < byteAt(survey.inHands, strain); index++) {
    const giver = survey.holderAt(strain, index);
    if (giver === seat || giver === game.courier) continue;
    const card = survey.cardAt(strain, index);
    const mine = stepsBetween(game, byteAt(game.pawns, seat), card);
    const theirs = stepsBetween(game, byteAt(game.pawns, giver), card);
    const turn = Math.min(
      Math.max(backdrop.turnOf(seat, mine + 1), backdrop.turnOf(giver, theirs)),
      Math.max(backdrop.turnOf(seat, mine), backdrop.turnOf(giver, theirs + 1)),
    );
    const isBetter = turn + mine + theirs < meeting.turn + meeting.length;
    meeting.nextLength = Math.min(meeting.nextLength, isBetter ? meeting.length : mine + theirs);
    if (!isBetter) continue;
    meeting.giver = giver;
    meeting.card = card;
    meeting.turn = turn;
    meeting.length = mine + theirs;
  }
}

/** Gives the turn in which the collector could have one more card and reach a lab, if no luck comes first. */
export function addMeetings(
  net: NeuralNet,
  backdrop: Backdrop,
  survey: Survey,
  game: FastGame,
  strain: number,
  seat: number,
  rank: number,
  lacks: number,
): number {
  const { courier, controller } = game;
  const here = byteAt(game.pawns, seat);
  const wait = byteAt(backdrop.waits, seat);
  const few = rank * 3 + Math.min(3, lacks) - 1;
  const toLab = byteAt(game.toLab, here);
  let turn = backdrop.turnOf(seat, toLab + 1) + 2 * game.seats;
  findMeeting(backdrop, survey, game, strain, seat);
  if (meeting.giver !== NOBODY) {
    const steps = stepsBetween(game, here, meeting.card);
    const mine = Math.min(5, steps);
    const theirs = Math.min(5, meeting.length - steps);
    const isFirst = Number(wait < byteAt(backdrop.waits, meeting.giver));
    net.add(MEETING_STEPS + ((rank * 6 + mine) * 6 + theirs) * 2 + isFirst, 1);
    net.add(MEETING_TURN + few * 8 + Math.min(8, meeting.turn) - 1, 1);
    net.add(MEETING_LENGTH + few * 10 + Math.min(9, meeting.length), 1);
    if (meeting.nextLength < NO_MEETING)
      net.add(NEXT_MEETING + few * 10 + Math.min(9, meeting.nextLength), 1);
    if (controller >= 0) {
      const part = controller === seat ? 0 : controller === meeting.giver ? 1 : 2;
      net.add(MEETING_BY_CONTROLLER + (rank * 6 + Math.min(mine, theirs)) * 3 + part, 1);
    }
    let cured = backdrop.turnOf(seat, steps + byteAt(game.toLab, meeting.card) + 1);
    while (cured < meeting.turn) cured += game.seats;
    turn = Math.min(turn, cured);
  }
  const couriered = courier >= 0 && courier !== seat ? survey.heldBy(courier, strain) : 0;
  if (couriered === 0) return turn;
  const steps = stepsBetween(game, here, byteAt(game.pawns, courier));
  const isFirst = wait < byteAt(backdrop.waits, courier);
  net.add(COURIER_STEPS + (rank * 7 + Math.min(6, steps)) * 2 + Number(isFirst), Math.min(couriered, lacks));
  net.add(COURIER_CARDS + (rank * 3 + Math.min(3, couriered) - 1) * LACKS + lacks, 1);
  const fetched = backdrop.turnOf(seat, steps + byteAt(game.toLab, byteAt(game.pawns, courier)) + 2);
  return Math.min(turn, fetched, backdrop.turnOf(seat, toLab + 1) + (isFirst || steps > 3 ? game.seats : 0));
}

/** 0, 1 or 2, 3, or more. */
function bandOf(actions: number): number {
  return actions < 3 ? Math.min(1, actions) : Math.min(3, actions - 1);
}

/** For the last two cards of a set, and its delivery. `meeting` must be this seat's. */
export function addFlights(
  net: NeuralNet,
  backdrop: Backdrop,
  game: FastGame,
  strain: number,
  seat: number,
  lacks: number,
): void {
  const toLab = actionsToLab(game, seat, strain);
  let turn = backdrop.turnOf(seat, toLab + 1);
  if (lacks < 2) net.add(DELIVERY + lacks * 6 + Math.min(5, toLab), 1);
  if (lacks > 0) {
    const { giver, card } = meeting;
    if (giver === NOBODY) return;
    const mine = actionsByAir(game, seat, card, strain);
    const theirs = actionsByAir(game, giver, card, strain);
    const isFirst = byteAt(backdrop.waits, seat) < byteAt(backdrop.waits, giver);
    net.add(
      MEETING_BY_AIR + (((lacks - 1) * 4 + bandOf(mine)) * 4 + bandOf(theirs)) * 2 + Number(isFirst),
      1,
    );
    if (lacks > 1) return;
    const onward = Math.min(byteAt(game.toLab, card), seat === game.rigger ? 1 : CITIES) + 1;
    const isWaiting =
      game.pawns[giver] === card ||
      backdrop.turnOf(giver, Math.max(1, theirs)) < backdrop.turnOf(seat, mine + 1);
    const met = Math.max(backdrop.turnOf(seat, mine), backdrop.turnOf(giver, theirs + 1));
    turn = backdrop.turnOf(seat, isWaiting ? mine + 1 + onward : onward);
    while (!isWaiting && turn < met) turn += game.seats;
  }
  net.add(CURE_TURN + (lacks * 8 + Math.min(8, turn) - 1) * 2 + Number(turn > backdrop.turnsLeft), 1);
}
