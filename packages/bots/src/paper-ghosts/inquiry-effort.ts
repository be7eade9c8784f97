import { perBoard } from "@feverline/rules/map/board";
import { CARDS_TO_SEE_OFF } from "@feverline/rules/paper-ghosts/amendments/farewell";
import { CARDS_TO_SEND } from "@feverline/rules/paper-ghosts/amendments/pin";
import { CARDS_TO_RETIRE, CARDS_TO_RUN } from "@feverline/rules/paper-ghosts/amendments/the-eleven";
import { CARDS_TO_DIG, diggingSites } from "@feverline/rules/paper-ghosts/amendments/the-wall";
import { FAR } from "../counting/distances.ts";
import { intAt, itemAt } from "../counting/tables.ts";
import type { Goal, Sketch } from "./sketch.ts";
import { between, indexOf, nearest, type Survey } from "./survey.ts";

const MISSING_CARD = 2.5;
const INSPECTORS_STEP = 1.5;
const COURIERS_STEP = 1.5;
/** There is no exhibit left to carry. */
const NO_EXHIBIT = 25;
const FAREWELL = 8;

const digSitesOf = perBoard((board) =>
  board.ids.map((city) => diggingSites(board, city).map((site) => indexOf(board, site))),
);

function missingCards(
  hand: readonly number[],
  suits: readonly unknown[],
  city: number,
  count: number,
): number {
  return MISSING_CARD * Math.max(0, count - hand.filter((card) => suits[card] === suits[city]).length);
}

/** The least that it takes any seat to stand in one of the cities, with so many cards of its side or region. */
function paidVisit(
  survey: Survey,
  sketch: Sketch,
  sites: readonly number[],
  suit: "side" | "region",
  count: number,
): number {
  let least = FAR;
  sketch.hands.forEach((hand, seat) => {
    for (const site of sites) {
      const cards = missingCards(hand, survey[suit], site, count);
      least = Math.min(least, cards + between(survey, itemAt(sketch.pawns, seat), site));
    }
  });
  return least;
}

/** The routes that the characters have yet to follow. One who gets no turn in time is of use only where they are. */
function gathering(
  survey: Survey,
  pawns: readonly number[],
  venues: readonly number[],
  turns: number,
  busy: number[],
): number {
  const [venue, ...rest] = venues;
  if (venue === undefined) return 0;
  let least = FAR;
  pawns.forEach((pawn, seat) => {
    const wait = (seat - survey.look.now.active + pawns.length) % pawns.length;
    if (busy.includes(seat) || (wait >= turns && pawn !== venue)) return;
    least = Math.min(
      least,
      between(survey, pawn, venue) + gathering(survey, pawns, rest, turns, [...busy, seat]),
    );
  });
  return least;
}

function luring(survey: Survey, { pieces, pawns, safehouses }: Sketch, { venues }: Goal): number {
  const efforts = venues
    .filter((venue) => !safehouses.includes(venue))
    .map((venue) => {
      const steps = Math.abs(nearest(survey, pieces.inspector, [venue]) - 1);
      return INSPECTORS_STEP * steps + nearest(survey, pawns, [venue]);
    });
  return Math.min(FAR, ...efforts);
}

/** The capitals choose their exhibits in turn, so that none is counted on twice. */
function delivering(survey: Survey, sketch: Sketch, wanted: Goal): number {
  const free = [...sketch.pieces.exhibit];
  for (const goal of sketch.goals.filter(({ task }) => task === "deliver")) {
    const way = (site: number): number =>
      intAt(survey.courierDistances, site * survey.count + itemAt(goal.venues, 0));
    const taken = free.sort((a, b) => way(a) - way(b)).splice(0, goal.deedsLeft);
    if (goal !== wanted) continue;
    const trip = (site: number): number =>
      COURIERS_STEP * way(site) + survey.weights.errand * nearest(survey, sketch.pawns, [site]);
    return taken.reduce((sum, site) => sum + 2 + trip(site), NO_EXHIBIT * (goal.deedsLeft - taken.length));
  }
  return 0;
}

function farewells(survey: Survey, sketch: Sketch, { venues }: Goal): number {
  const waiting = venues.filter((city) => sketch.pieces.informant.includes(city));
  return waiting.reduce(
    (sum, city, place) =>
      sum + FAREWELL + paidVisit(survey, sketch, [city], "side", CARDS_TO_SEE_OFF) / (1 + place),
    0,
  );
}

/** By the kind of task, how many actions it is from being complete. Where that is 0, the turn's end completes it. */
export const INQUIRY_EFFORTS: Record<string, (survey: Survey, sketch: Sketch, goal: Goal) => number> = {
  meet: (survey, { pawns }, { venues, turnsLeft }) => gathering(survey, pawns, venues, turnsLeft, []),
  "call-on"(survey, sketch, { venues }) {
    const sites = venues.filter((city) => sketch.pieces.informant.includes(city));
    const retiring = paidVisit(survey, sketch, sites, "region", CARDS_TO_RETIRE);
    return survey.weights.deed + Math.min(retiring, paidVisit(survey, sketch, sites, "side", CARDS_TO_RUN));
  },
  lure: luring,
  dig(survey, sketch, { venues }) {
    const sites = venues.flatMap((city) => itemAt(digSitesOf(survey.look.board), city));
    return survey.weights.deed + paidVisit(survey, sketch, sites, "side", CARDS_TO_DIG);
  },
  deliver: delivering,
  "see-off": farewells,
};

/** What it would take to have PIN stand in for a team in the city. */
export function pinEffort(survey: Survey, sketch: Sketch, city: number): number {
  const fits = survey.suitsPin?.[city];
  if (fits === undefined || (!fits && sketch.credit < 2)) return Number.POSITIVE_INFINITY;
  const efforts = sketch.hands.map(
    (hand, seat) =>
      2 * missingCards(hand, survey.region, city, CARDS_TO_SEND) +
      survey.weights.walk * nearest(survey, [itemAt(sketch.pawns, seat)], sketch.safehouses),
  );
  return (fits ? 3 : 4) + Math.min(...efforts);
}
