import { hooks } from "@feverline/rules/engine/rules";
import type { SeatId } from "@feverline/rules/engine/vocabulary";
import { LAB_SUPPLY } from "@feverline/rules/outbreak/state";
import { bestOf, intAt, itemAt } from "../../counting/tables.ts";
import type { Abilities } from "../model/crew.ts";
import { ANYWHERE } from "../model/goals.ts";
import type { Outlook } from "../model/outlook.ts";
import { IN_DISCARD, NOBODY, type Sketch, STORED, STRAIN_COUNT, UNCURED } from "../model/sketch.ts";
import { missingCards } from "../value/cures.ts";
import { canDo } from "../value/goals.ts";
import { eventCardOf } from "./fares.ts";
import type { Move } from "./moves.ts";

/** A lab nearer than this to another is built only for a cure. */
const LAB_SPACING = 2;

export function actionsFor(outlook: Outlook, move: Move): number {
  if (move.kind === "errand") return itemAt(outlook.goals.tasks, move.task).actions;
  return move.kind === "build" && move.card >= outlook.geography.count ? 0 : 1;
}

/** The lab to move when none is left in the supply: the one nearest to another. */
function spareLab(sketch: Sketch): number {
  if (sketch.network.labs.length < LAB_SUPPLY) return NOBODY;
  const { count, reach } = sketch.geography;
  const labs = sketch.network.labs;
  const gap = (lab: number): number =>
    Math.min(...labs.filter((other) => other !== lab).map((other) => intAt(reach, other * count + lab)));
  return bestOf(labs, (lab) => -gap(lab)) ?? NOBODY;
}

function holdsCure(sketch: Sketch, member: Abilities, strain: number): boolean {
  return sketch.cure(strain) === UNCURED && missingCards(sketch, member, strain) <= 0;
}

function holdsAnyCure(sketch: Sketch, member: Abilities): boolean {
  for (let strain = 0; strain < STRAIN_COUNT; strain++) if (holdsCure(sketch, member, strain)) return true;
  return false;
}

function wantsLab({ look, goals }: Outlook, sketch: Sketch, member: Abilities, city: number): boolean {
  const remote = sketch.toLab(city) >= LAB_SPACING + (sketch.network.labs.length < LAB_SUPPLY ? 0 : 1);
  const wanted = remote || holdsAnyCure(sketch, member) || goals.labs.some((wish) => wish.city === city);
  if (!wanted || sketch.hasLab(city)) return false;
  return !hooks(look, "barsLab").some((bar) => bar(look, itemAt(look.board.ids, city)));
}

function addBuilding(outlook: Outlook, sketch: Sketch, member: Abilities, city: number, out: Move[]): void {
  const affordable = member.buildsFree || sketch.holder(city) === member.seat;
  const prefab = eventCardOf(outlook, sketch, member.seat, "prefab-lab");
  if (!(affordable || prefab !== NOBODY) || !wantsLab(outlook, sketch, member, city)) return;
  const from = spareLab(sketch);
  if (affordable) out.push({ kind: "build", city, card: member.buildsFree ? NOBODY : city, from });
  if (prefab !== NOBODY) out.push({ kind: "build", city, card: prefab, from });
}

/** A quick test of whether a trip to the city could lead to work there. */
export function promisesWork(outlook: Outlook, sketch: Sketch, member: Abilities, city: number): boolean {
  if (sketch.casesIn(city) > 0) return true;
  if (sketch.hasLab(city) && holdsAnyCure(sketch, member)) return true;
  if (sketch.holder(city) >= 0 || (member.buildsFree && sketch.toLab(city) > LAB_SPACING)) return true;
  for (const { seat } of outlook.crew) if (sketch.pawn(seat) === city) return true;
  for (const task of outlook.goals.tasks) if (task.city === city) return true;
  for (const wish of outlook.goals.labs) if (wish.city === city) return true;
  return false;
}

/** The cards worth passing from one seat to another in the city. Of the courier's, one for each strain. */
function addShares(sketch: Sketch, giver: Abilities, taker: Abilities, city: number, out: Move[]): void {
  for (let strain = 0; strain < STRAIN_COUNT; strain++) {
    const held = sketch.held(giver.seat, strain);
    if (held === 0 || sketch.cure(strain) !== UNCURED) continue;
    let card =
      sketch.holder(city) === giver.seat && intAt(sketch.geography.strain, city) === strain ? city : NOBODY;
    if (card === NOBODY && giver.givesAnyCity) {
      const gains = sketch.held(taker.seat, strain) > 0 || missingCards(sketch, taker, strain) <= held + 1;
      if (gains)
        card = itemAt(sketch.cardsInHands, strain).find((one) => sketch.holder(one) === giver.seat) ?? NOBODY;
    }
    if (card !== NOBODY) out.push({ kind: "share", card, from: giver.seat, to: taker.seat });
  }
}

/** Whether the two seats would have a card to pass if they met in the city. */
export function couldShare(
  { crew }: Outlook,
  sketch: Sketch,
  one: SeatId,
  other: SeatId,
  city: number,
): boolean {
  const shares: Move[] = [];
  addShares(sketch, itemAt(crew, one), itemAt(crew, other), city, shares);
  addShares(sketch, itemAt(crew, other), itemAt(crew, one), city, shares);
  return shares.length > 0;
}

/** What the seat can do only where it stands. */
export function workAt(outlook: Outlook, sketch: Sketch, member: Abilities): Move[] {
  const city = sketch.pawn(member.seat);
  const out: Move[] = [];
  for (let strain = 0; strain < STRAIN_COUNT; strain++) {
    if (holdsCure(sketch, member, strain) && (sketch.hasLab(city) || member.curesAnywhere[strain])) {
      out.push({ kind: "cure", strain });
    }
    if (sketch.cases(city, strain) > 0 && member.mayTreat(city, strain)) out.push({ kind: "treat", strain });
  }
  for (const other of outlook.crew) {
    if (other === member || sketch.pawn(other.seat) !== city) continue;
    if (member.mayAsk(other.seat, "give")) addShares(sketch, member, other, city, out);
    if (member.mayAsk(other.seat, "take")) addShares(sketch, other, member, city, out);
  }
  addBuilding(outlook, sketch, member, city, out);
  addErrands(outlook, sketch, member.seat, city, out);
  return out;
}

function addErrands({ goals }: Outlook, sketch: Sketch, seat: SeatId, city: number, out: Move[]): void {
  for (let index = 0; index < goals.tasks.length; index++) {
    const task = itemAt(goals.tasks, index);
    if (task.city === city && !sketch.groupDone(task.group) && canDo(sketch, task, seat)) {
      out.push({ kind: "errand", task: index });
    }
  }
}

/** What the seat can do wherever it stands, and so may as well do first. */
export function workAnywhere(outlook: Outlook, sketch: Sketch, member: Abilities): Move[] {
  const out: Move[] = [];
  addErrands(outlook, sketch, member.seat, ANYWHERE, out);
  const events = member.archives ? [...outlook.events.keys()] : [];
  if (!events.some((event) => sketch.holder(outlook.geography.count + event) === STORED + member.seat)) {
    const discarded = events.filter((event) => sketch.holder(outlook.geography.count + event) === IN_DISCARD);
    const best = bestOf(discarded, (event) => outlook.eventWorth[event] ?? 0);
    if (best !== undefined) out.push({ kind: "archive", card: outlook.geography.count + best });
  }
  return out;
}
