import { clone, cloneState } from "../../engine/clone.ts";
import type { Play } from "../../engine/module.ts";
import { askAgain, schedule } from "../../engine/steps.ts";
import type { Step } from "../../engine/vocabulary.ts";
import type { Decided, Question } from "../decisions.ts";
import { ANY_ID } from "../proposals.ts";
import { isAnswered, isSameQuestion, type LineUp, type Slot } from "./line-up.ts";

/** Last game's picks, as far as they are on offer, and then the first that nobody else has. */
function usualPicks({ habits, pencilled }: LineUp, question: Question): string[] {
  const { topic, owner, options, count, about } = question;
  const ids = options.map(({ id }) => id);
  const last = owner === null ? String(about?.last ?? "").split(",") : (habits[owner] ?? []);
  const kept = last.filter((id) => ids.includes(id));
  // Nobody is handed a character whom they have not played.
  if (topic === "character" && ids.length > 1) return kept.slice(0, 1);
  const others = pencilled.flatMap((one) => (one.topic === topic && one.owner !== owner ? one.picks : []));
  return [...new Set([...kept, ...ids.filter((id) => !others.includes(id)), ...ids])].slice(0, count);
}

function answerTo(lineUp: LineUp, question: Question): Decided {
  const { options, count } = question;
  const own = lineUp.pencilled.find((one) => isSameQuestion(one, question));
  const stands = own?.picks.every((pick) => options.some(({ id }) => id === pick));
  const picks = own && stands ? [...own.picks] : usualPicks(lineUp, question);
  const option = count === 1 ? options.find(({ id }) => id === picks[0]) : undefined;
  // A face and its name outlast the ability that they were made with.
  const kept = stands || option?.parts ? own : undefined;
  return {
    picks,
    details: (option?.parts ?? []).map(({ values }, index) => kept?.details[index] ?? values?.[0] ?? ANY_ID),
    text: option?.write === undefined ? null : (kept?.text ?? option.write),
  };
}

function takenAfter({ habits, pencilled }: LineUp, { question }: Slot, later: readonly Slot[]): string[] {
  const taken = later
    .filter((slot) => slot.question.topic === question.topic)
    .flatMap(({ question: theirs, answer }) => {
      const chosen =
        pencilled.find((one) => isSameQuestion(one, theirs))?.picks ?? habits[theirs.owner ?? -1];
      return answer.picks.filter((pick) => chosen?.includes(pick));
    });
  return question.options.every(({ id }) => taken.includes(id)) ? [] : taken;
}

function isChoosing(step: Step): boolean {
  return "seat" in step || step.step === "decide" || step.step === "fund";
}

/**
 * The open question and those that follow it up to the deal. Each depends on the answers before it, so they are
 * found by running the game's own steps on a copy.
 */
export function slotsAhead(play: Play, lineUp: LineUp): Slot[] {
  const trial: Play = { ...play, now: cloneState(play.now), events: [] };
  const slots: Slot[] = [];
  askAgain(trial);
  for (let step = trial.now.steps.pop(); step && isChoosing(step); step = trial.now.steps.pop()) {
    if (step.step !== "decide") trial.rules.steps.get(step.step)?.(trial, step);
    else if (step.question.count > 0) {
      const slot = { question: step.question, answer: answerTo(lineUp, step.question), taken: [] };
      slots.push(slot);
      if (isAnswered(slot)) schedule(trial, { ...step.sequel, ...clone(slot.answer) } as Step);
    }
  }
  return slots.map((slot, index) => ({ ...slot, taken: takenAfter(lineUp, slot, slots.slice(index + 1)) }));
}
