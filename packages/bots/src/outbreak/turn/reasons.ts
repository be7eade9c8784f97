import type { SeatId } from "@feverline/rules/engine/vocabulary";
import { nameOf } from "@feverline/rules/map/board";
import { CASES_PER_CITY } from "@feverline/rules/outbreak/state";
import { nameOfStrain, STRAINS } from "@feverline/rules/outbreak/strains";
import { at, bestOf, intAt, itemAt } from "../../counting/tables.ts";
import type { Abilities } from "../model/crew.ts";
import type { Outlook } from "../model/outlook.ts";
import { NOBODY, type Sketch, STRAIN_COUNT, UNCURED } from "../model/sketch.ts";
import { guardWorth } from "../value/cases.ts";
import { collectorCost, meetingSaving, missingCards } from "../value/cures.ts";
import { nearnessOf, promiseOf } from "../value/goals.ts";
import { cardId } from "./fares.ts";
import { type Move, makeMove } from "./moves.ts";

const STANDING_BY = "standing by in";

/** A clause of the bot's one line, and how much it matters beside the others. */
interface Aim {
  text: string;
  weight: number;
}

function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function cardName(outlook: Outlook, card: number): string {
  const id = cardId(outlook, card);
  return card < outlook.geography.count
    ? nameOf(outlook.look.board, id)
    : capitalised(id.replaceAll("-", " "));
}

export function seatName({ look }: Outlook, seat: SeatId): string {
  const { character } = itemAt(look.now.seats, seat);
  return character ? `the ${capitalised(character.replaceAll("-", " "))}` : `seat ${seat + 1}`;
}

function strainName({ look }: Outlook, strain: number): string {
  return nameOfStrain(look.now, itemAt(STRAINS, strain));
}

/** The sketch is as it stands before the move. */
function aimOf(outlook: Outlook, sketch: Sketch, { seat }: Abilities, move: Move): Aim | undefined {
  const here = sketch.pawn(seat);
  switch (move.kind) {
    case "cure":
      return { text: `curing ${strainName(outlook, move.strain)}`, weight: 100 };
    case "share": {
      const card = cardName(outlook, move.card);
      const giving = `giving ${card} to ${seatName(outlook, move.to)}`;
      const text = move.from === seat ? giving : `taking ${card} from ${seatName(outlook, move.from)}`;
      return {
        text: `${text} for the ${strainName(outlook, intAt(outlook.geography.strain, move.card))} cure`,
        weight: 50,
      };
    }
    case "treat":
      return sketch.cases(here, move.strain) === CASES_PER_CITY
        ? { text: `treating ${cardName(outlook, here)} before it breaks out`, weight: 30 }
        : { text: `treating ${cardName(outlook, here)}`, weight: 10 };
    case "build":
      return { text: `building a lab in ${cardName(outlook, move.city)}`, weight: 20 };
    case "archive":
      return { text: `storing ${cardName(outlook, move.card)} for later`, weight: 15 };
    case "errand": {
      const { reason } = itemAt(outlook.goals.tasks, move.task).errand;
      return { text: reason.charAt(0).toLowerCase() + reason.slice(1), weight: 40 };
    }
    case "trip":
      if (move.pawn !== seat) {
        return {
          text: `bringing ${seatName(outlook, move.pawn)} to ${cardName(outlook, move.to)}`,
          weight: 25,
        };
      }
      return undefined;
    default:
      return undefined;
  }
}

function cureAims(outlook: Outlook, sketch: Sketch, member: Abilities, strain: number): Aim[] {
  const { clock, crew, courier, weights } = outlook;
  const collector = bestOf(crew, (one) => -collectorCost(outlook, clock, sketch, strain, one)) ?? member;
  const name = strainName(outlook, strain);
  if (missingCards(sketch, collector, strain) <= 0) {
    return collector === member ? [{ text: `taking the ${name} cards to a lab`, weight: 9 }] : [];
  }
  return itemAt(sketch.cardsInHands, strain).flatMap((card) => {
    const giver = sketch.holder(card);
    if (giver < 0 || giver === collector.seat || (giver !== member.seat && collector !== member)) return [];
    const other = giver === member.seat ? collector.seat : giver;
    const whom = seatName(outlook, other);
    if (giver === courier) {
      const weight = 0.5 * weights.meeting * nearnessOf(outlook, sketch, member.seat, sketch.pawn(other));
      return { text: `keeping near ${whom} to share ${name} cards`, weight };
    }
    const verb = sketch.pawn(member.seat) === card ? "waiting" : "aiming";
    const weight = 0.7 * meetingSaving(outlook, clock, sketch, collector.seat, card);
    return { text: `${verb} to meet ${whom} in ${cardName(outlook, card)} to share its card`, weight };
  });
}

function nearing(steps: number, { actions }: Abilities): string {
  if (steps === 0) return STANDING_BY;
  return steps < actions ? "keeping in reach of" : "making for";
}

/** Why the pawn ends the turn where it does. */
function postAim(outlook: Outlook, sketch: Sketch, member: Abilities): Aim | undefined {
  const { clock, threats, fades, goals } = outlook;
  const { seat } = member;
  const post = sketch.pawn(seat);
  const aims: Aim[] = [];
  for (let strain = 0; strain < STRAIN_COUNT; strain++) {
    if (sketch.cure(strain) === UNCURED) aims.push(...cureAims(outlook, sketch, member, strain));
  }
  for (const city of sketch.infected.flat()) {
    const strain = intAt(outlook.geography.strain, city);
    const cost = threats.casesCost(city, strain, sketch.cases(city, strain));
    const weight = 0.6 * cost * at(fades.nearness, sketch.steps(post, city));
    aims.push({
      text: `${nearing(sketch.steps(post, city), member)} ${cardName(outlook, city)}`,
      weight,
    });
  }
  if (member.guards) {
    const weight =
      2 * STRAINS.reduce((sum, _, strain) => sum + guardWorth(outlook, clock, sketch, strain), 0);
    aims.push({ text: `guarding ${cardName(outlook, post)} and its neighbours`, weight });
  }
  for (const task of goals.tasks) {
    if (sketch.groupDone(task.group)) continue;
    const weight = promiseOf(outlook, sketch, task, seat);
    if (weight > 0) aims.push({ text: `heading for ${cardName(outlook, task.city)}`, weight });
  }
  for (const { pull, city, seat: whose } of goals.pulls) {
    const weight =
      whose === NOBODY || whose === seat ? pull.worth * nearnessOf(outlook, sketch, seat, city) : 0;
    aims.push({ text: pull.reason.charAt(0).toLowerCase() + pull.reason.slice(1), weight });
  }
  const best = bestOf(aims, ({ weight }) => weight);
  return best && best.weight > 0 ? { text: best.text, weight: Math.min(best.weight, 9) } : undefined;
}

/** The two things in a plan that matter most, in the order they are done. The sketch is left as it was. */
export function reasonFor(
  outlook: Outlook,
  sketch: Sketch,
  member: Abilities,
  moves: readonly Move[],
): string {
  const mark = sketch.mark();
  const aims: Aim[] = [];
  for (const move of moves) {
    const aim = aimOf(outlook, sketch, member, move);
    const cases = move.kind === "trip" ? sketch.casesIn(move.to) : 0;
    makeMove(outlook, sketch, member, move);
    const repeats = move.kind === "share" && moves.find(({ kind }) => kind === "share") !== move;
    if (aim && !repeats && !aims.some(({ text }) => text.startsWith(aim.text))) aims.push(aim);
    if (move.kind === "trip" && sketch.casesIn(move.to) < cases) {
      aims.push({ text: `clearing ${cardName(outlook, move.to)}`, weight: 20 });
    }
  }
  const won = outlook.curesWin && STRAINS.every((_, strain) => sketch.cure(strain) !== UNCURED);
  const post = aims.length < 2 && !won ? postAim(outlook, sketch, member) : undefined;
  const where = cardName(outlook, sketch.pawn(member.seat));
  sketch.rewind(mark);
  const idles = post?.text.startsWith(STANDING_BY) && aims.length > 0;
  if (post && !idles) aims.push(post);
  const chief = aims.toSorted((a, b) => b.weight - a.weight).slice(0, 2);
  const clauses = aims.filter((aim) => chief.includes(aim)).map(({ text }) => text);
  return sentenceOf(clauses.length > 0 ? clauses : [`ending the turn in ${where}`]);
}

/** An adviser's reason may be a whole sentence, since it can also stand alone. */
export function sentenceOf(aims: readonly string[]): string {
  const clauses = aims.map((aim) => aim.charAt(0).toLowerCase() + aim.slice(1).replace(/\.$/, ""));
  return `${capitalised(clauses.join(", then "))}.`;
}
