import { CARDS_TO_CONVENE } from "@feverline/rules/paper-ghosts/amendments/summits";
import { FAR } from "../counting/distances.ts";
import { itemAt } from "../counting/tables.ts";
import { INQUIRY_EFFORTS, pinEffort } from "./inquiry-effort.ts";
import type { Goal, Sketch } from "./sketch.ts";
import { between, nearest, type Survey } from "./survey.ts";

/** A seat's way to a team of one affiliation: what the cards will cost, and the cards it has. */
interface Recruiter {
  seat: number;
  cards: number;
  held: number[];
}

/** Worked out for an affiliation when some goal first needs it. */
export type Recruiters = (Recruiter[] | undefined)[];

const ESCORT_STEP = 3;
/** Enough to outweigh the cover that it costs to stand with the defector. */
const ESCORT_APPROACH = 1.5;
const CARD_FOR_A_DEED = 2.5;
const NO_VENUE = 6;

/** What it would take to get this card from the giver's hand into the taker's. */
function handover(survey: Survey, sketch: Sketch, giver: number, taker: number, card: number): number {
  const { meeting } = survey.weights;
  const from = itemAt(sketch.pawns, giver);
  const to = itemAt(sketch.pawns, taker);
  const apart = itemAt(survey.knacks, giver).givesAny
    ? between(survey, from, to)
    : between(survey, from, card) + between(survey, to, card);
  const byPost = survey.hasLetterBox ? 0.6 + meeting * nearest(survey, [from], sketch.safehouses) : FAR;
  return 1.3 + Math.min(meeting * apart, byPost);
}

function recruiter(survey: Survey, sketch: Sketch, seat: number, side: number): Recruiter {
  const { weights } = survey;
  const { cardsToAssemble, oddCards } = itemAt(survey.knacks, seat);
  const hand = itemAt(sketch.hands, seat);
  const held = hand.filter((card) => survey.side[card] === side);
  const missing = cardsToAssemble - held.length - Math.min(oddCards, hand.length - held.length);
  if (missing <= 0) return { seat, cards: 0, held };
  const offers: number[] = [];
  for (const card of sketch.letters) if (survey.side[card] === side) offers.push(0.5);
  sketch.hands.forEach((cards, giver) => {
    if (giver === seat) return;
    for (const card of cards)
      if (survey.side[card] === side) offers.push(handover(survey, sketch, giver, seat, card));
  });
  offers.sort((a, b) => b - a);
  let cards = 0;
  let draw = weights.draw;
  for (let i = 0; i < missing; i++) {
    if ((offers.at(-1) ?? draw) < draw) cards += offers.pop() as number;
    else {
      cards += draw;
      draw += weights.drawRise;
    }
  }
  return { seat, cards, held };
}

/** The cheapest way for the seat to assemble somewhere and for the team to drive to the target. */
function muster(survey: Survey, sketch: Sketch, { seat, held }: Recruiter, target: number): number {
  const { walk, noSite, draw } = survey.weights;
  const { builds, worksAnywhere, cardsToAssemble, oddCards } = itemAt(survey.knacks, seat);
  const pawn = itemAt(sketch.pawns, seat);
  const side = survey.side[target];
  const by = (site: number): number => walk * between(survey, pawn, site) + between(survey, site, target);
  let least = noSite + by(target);
  for (const site of sketch.safehouses) if (survey.side[site] === side) least = Math.min(least, by(site));
  if (worksAnywhere || builds === "freely") {
    least = Math.min(least, 1 + by(target), survey.side[pawn] === side ? 1 + by(pawn) : least);
  } else if (builds === "with-card") {
    const building = held.length + oddCards > cardsToAssemble ? 1 : 1 + draw;
    for (const site of held) least = Math.min(least, building + by(site));
  }
  return least + 1;
}

/** The work of getting a team to each of the cities at once. No team or seat is counted on twice. */
function coverEffort(survey: Survey, sketch: Sketch, known: Recruiters, targets: readonly number[]): number {
  const taken = new Set<object>();
  let ghost = sketch.pieces.ghost[0];
  let total = 0;
  let savedByPin = 0;
  for (const target of targets) {
    if (target === ghost) {
      ghost = undefined;
      continue;
    }
    const side = itemAt(survey.side, target);
    let least = Number.POSITIVE_INFINITY;
    let source: object | undefined;
    for (const team of sketch.teams) {
      const effort = team.side === side && !taken.has(team) ? between(survey, team.city, target) : least;
      if (effort < least) [least, source] = [effort, team];
    }
    if (!source) {
      known[side] ??= sketch.pawns.map((_pawn, seat) => recruiter(survey, sketch, seat, side));
      for (const one of known[side]) {
        const again = taken.has(one) ? 4 * survey.weights.draw : 0;
        const effort = one.cards + again + muster(survey, sketch, one, target);
        if (effort < least) [least, source] = [effort, one];
      }
    }
    if (source) taken.add(source);
    total += least;
    savedByPin = Math.max(savedByPin, least - pinEffort(survey, sketch, target));
    if (sketch.pieces.checkpoint.includes(target)) {
      total += 2 + survey.weights.errand * nearest(survey, sketch.pawns, itemAt(survey.neighbours, target));
    }
  }
  return sketch.pieces.pin.some((city) => targets.includes(city)) ? total : total - savedByPin;
}

/** The cheapest of waiting for the cards, identifying, and asking on the spot. */
function doubtEffort(survey: Survey, sketch: Sketch, goal: Goal): number {
  const { doubt, walk, errand } = survey.weights;
  const others = goal.suspects.length - 1;
  const region = survey.region[itemAt(goal.suspects, 0)];
  const offices = sketch.safehouses.filter((city) => survey.region[city] === region);
  let least = doubt * (others + 1);
  sketch.hands.forEach((hand, seat) => {
    const held = hand.filter((card) => survey.region[card] === region);
    if (held.length < itemAt(survey.knacks, seat).cardsToIdentify) return;
    least = Math.min(least, 3 + walk * nearest(survey, [itemAt(sketch.pawns, seat)], offices));
  });
  if (survey.canEnquire) least = 2 * others + 2 + errand * nearest(survey, sketch.pawns, goal.suspects);
  return goal.doubt * least;
}

function summitEffort(survey: Survey, sketch: Sketch, { venues }: Goal): number {
  const efforts = sketch.hands.flatMap((hand, seat) =>
    (venues.length > 0 ? venues : sketch.safehouses).map((venue) => {
      const { builds, worksAnywhere } = itemAt(survey.knacks, seat);
      const counts = [0, 1, 2].map((side) =>
        side === survey.side[venue] ? 0 : hand.filter((card) => survey.side[card] === side).length,
      );
      const canBuild = builds === "freely" || (builds === "with-card" && hand.includes(venue));
      const ready = worksAnywhere || sketch.safehouses.includes(venue);
      const house = ready ? 0 : canBuild ? 2 : NO_VENUE;
      const cards = CARD_FOR_A_DEED * Math.max(0, CARDS_TO_CONVENE - Math.max(...counts));
      return house + cards + survey.weights.errand * between(survey, itemAt(sketch.pawns, seat), venue);
    }),
  );
  return Math.min(2 * FAR, ...efforts);
}

function taskEffort(survey: Survey, sketch: Sketch, goal: Goal): number {
  const { deed, errand } = survey.weights;
  const { pawns, pieces } = sketch;
  const deeds = (sites: readonly number[]): number =>
    deed * goal.deedsLeft + errand * Math.min(deed, nearest(survey, pawns, sites));
  switch (goal.task) {
    case "escort":
      return (
        ESCORT_STEP * nearest(survey, pieces.defector, goal.venues.slice(-1)) +
        ESCORT_APPROACH * nearest(survey, pawns, pieces.defector)
      );
    case "convene":
      return deed + summitEffort(survey, sketch, goal);
    case "tunnel":
      return deeds(pieces.checkpoint.flatMap((city) => itemAt(survey.neighbours, city)));
    case "discredit":
      return deeds(pieces.report);
    case "talk-down":
      return deeds(pieces.incident);
    default:
      return deeds(sketch.safehouses);
  }
}

/** Roughly how many actions the goal is from being complete. */
export function effortFor(survey: Survey, sketch: Sketch, known: Recruiters, goal: Goal): number {
  if (goal.task !== null) return (INQUIRY_EFFORTS[goal.task] ?? taskEffort)(survey, sketch, goal);
  if (goal.suspects.length === 0) return coverEffort(survey, sketch, known, goal.targets);
  let total = 0;
  for (const city of goal.suspects) total += coverEffort(survey, sketch, known, [city]);
  return total / goal.suspects.length + doubtEffort(survey, sketch, goal);
}
