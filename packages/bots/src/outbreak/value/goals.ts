import type { SeatId } from "@feverline/rules/engine/vocabulary";
import { at } from "../../counting/tables.ts";
import { ANYWHERE, type Task } from "../model/goals.ts";
import type { Outlook } from "../model/outlook.ts";
import { NOBODY, type Sketch } from "../model/sketch.ts";

/** The share of an errand's worth that a pawn standing ready for it has earned. */
const READY_SHARE = 0.55;

export function canDo(sketch: Sketch, task: Task, seat: SeatId): boolean {
  if (task.seat !== NOBODY && task.seat !== seat) return false;
  return task.cards.every((card) => card !== NOBODY && sketch.canSpend(seat, card));
}

/** How near the seat's pawn is to the city, from 1 down. With `NOBODY`, the nearest pawn. */
export function nearnessOf({ crew, fades }: Outlook, sketch: Sketch, seat: number, city: number): number {
  if (seat !== NOBODY) return at(fades.nearness, sketch.steps(sketch.pawn(seat), city));
  let nearness = 0;
  for (const member of crew) {
    nearness = Math.max(nearness, at(fades.nearness, sketch.steps(sketch.pawn(member.seat), city)));
  }
  return nearness;
}

/** What an errand not yet done is worth already, for the seat being near it. */
export function promiseOf(outlook: Outlook, sketch: Sketch, task: Task, seat: SeatId): number {
  if (task.city === ANYWHERE || !canDo(sketch, task, seat)) return 0;
  return READY_SHARE * task.errand.worth * nearnessOf(outlook, sketch, seat, task.city);
}

/** Working space: by group of errands, the most that any of them has earned. */
const earned: number[] = [];

function errandsWorth(outlook: Outlook, sketch: Sketch): number {
  const { tasks } = outlook.goals;
  for (let index = 0; index < tasks.length; index++) {
    const task = tasks[index] as Task;
    earned[index] = 0;
    let worth = sketch.errandDone(index) ? task.errand.worth : 0;
    if (!sketch.groupDone(task.group)) {
      for (const { seat } of outlook.crew) worth = Math.max(worth, promiseOf(outlook, sketch, task, seat));
    }
    earned[task.group] = Math.max(earned[task.group] ?? 0, worth);
  }
  let total = 0;
  for (let group = 0; group < tasks.length; group++) total += earned[group] ?? 0;
  return total;
}

/** The worth of all that the advisers have asked for. */
export function goalsWorth(outlook: Outlook, sketch: Sketch): number {
  const { goals, crew } = outlook;
  let total = errandsWorth(outlook, sketch);
  for (const { pull, city, seat } of goals.pulls) {
    if (pull.worth > 0) {
      total += pull.worth * nearnessOf(outlook, sketch, seat, city);
      continue;
    }
    for (const member of crew) {
      if ((seat === NOBODY || seat === member.seat) && sketch.pawn(member.seat) === city) total += pull.worth;
    }
  }
  for (const { city, worth } of goals.labs) if (sketch.hasLab(city)) total += worth;
  for (const { city, worth } of goals.cityCards) if (sketch.holder(city) >= 0) total += worth;
  return total;
}
