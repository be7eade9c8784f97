import { remove } from "../../engine/lists.ts";
import type { Module } from "../../engine/module.ts";
import { type Refusal, refuse } from "../../engine/refusal.ts";
import type { Position } from "../../engine/state.ts";
import type { CommandOf, SeatId } from "../../engine/vocabulary.ts";
import { checkProposal, needPromptId, tidyText } from "../proposals.ts";
import { personAt, votingSeats } from "../voters.ts";
import { isAnswered, isSameQuestion, type LineUp, type Pencilled, type Slot } from "./line-up.ts";

declare module "../../engine/vocabulary.ts" {
  interface Commands {
    /** C14: changes a slot's answer. It may have too few picks. Without an `owner`, the slot is the group's. */
    "pencil-in": { topic: string; owner?: SeatId; picks: string[]; details?: string[]; text?: string };
    /** C14: this person agrees to the line-up as it was at `revision`, or no longer does. It must quote its prompt. */
    "be-ready": { ready: boolean; revision: number };
  }
}

const CLOSED = refuse("no-line-up", "The line-up is not open.");
const NO_SAY = refuse("not-asked", "That is for someone else to choose.");

function lineUpOf({ lineUp }: Position): LineUp {
  if (!lineUp) throw new Error("This game has no line-up");
  return lineUp;
}

function slotFor(now: Position, { topic, owner }: CommandOf<"pencil-in">): Slot | undefined {
  return now.lineUp?.slots.find(({ question }) => isSameQuestion(question, { topic, owner: owner ?? null }));
}

/** A person speaks for all their seats from any one. */
function hasSay(now: Position, seat: SeatId, owner: SeatId | null): boolean {
  return votingSeats(now, owner).some((voter) => personAt(now, voter) === personAt(now, seat));
}

function checkAnswer({ question, taken }: Slot, command: CommandOf<"pencil-in">): Refusal | undefined {
  const { picks, details, text } = command;
  if (picks.some((pick) => taken.includes(pick)))
    return refuse("taken", "Another seat has just chosen that.");
  const count = Math.min(question.count, picks.length);
  return checkProposal({ options: question.options, count }, { picks, details, text });
}

function pencilIn(lineUp: LineUp, answer: Pencilled): void {
  lineUp.pencilled = [...lineUp.pencilled.filter((one) => !isSameQuestion(one, answer)), answer];
}

/** An alias that was made or picked for one character does not pass to the next. */
function rubOutSequels(lineUp: LineUp, slot: Slot): void {
  const { owner } = slot.question;
  const earlier = lineUp.slots.slice(0, lineUp.slots.indexOf(slot));
  lineUp.pencilled = lineUp.pencilled.filter(
    (one) => one.owner !== owner || earlier.some(({ question }) => isSameQuestion(question, one)),
  );
}

function join(lineUp: LineUp, person: number): void {
  if (!lineUp.joined.includes(person)) lineUp.joined.push(person);
}

export const lineUpCommands: Module["commands"] = {
  "pencil-in": {
    timing: "aside",
    args: { topic: "id", owner: "seat?", picks: "ids", details: "ids?", text: "id?" },
    check({ now, seat }, command) {
      const slot = slotFor(now, command);
      if (!slot || !now.lineUp?.waiting) return CLOSED;
      return hasSay(now, seat, slot.question.owner) ? checkAnswer(slot, command) : NO_SAY;
    },
    run({ now }, seat, command) {
      const { topic, owner = null, picks, details = [], text = "" } = command;
      const lineUp = lineUpOf(now);
      const slot = slotFor(now, command);
      if (slot && slot.answer.picks.join() !== picks.join()) rubOutSequels(lineUp, slot);
      pencilIn(lineUp, {
        topic,
        owner,
        picks: [...picks],
        details: [...details],
        text: tidyText(text) || null,
      });
      join(lineUp, personAt(now, seat));
    },
  },
  "be-ready": {
    timing: "own",
    args: { ready: "flag", revision: "count" },
    check({ now, seat }, command) {
      const { lineUp } = now;
      if (!lineUp?.waiting) return CLOSED;
      if (!hasSay(now, seat, null)) return NO_SAY;
      if (!command.ready) return needPromptId(command);
      if (command.revision !== lineUp.revision)
        return refuse("line-up-changed", "The line-up has just changed. Look at it again first.");
      const isOpen = lineUp.slots.some((slot) => !isAnswered(slot) && hasSay(now, seat, slot.question.owner));
      return isOpen ? refuse("unchosen", "Something has yet to be chosen.") : needPromptId(command);
    },
    run({ now }, seat, { ready }) {
      const lineUp = lineUpOf(now);
      const person = personAt(now, seat);
      join(lineUp, person);
      remove(lineUp.ready, person);
      if (!ready) return;
      lineUp.ready.push(person);
      // What was only offered is now theirs, so that an earlier seat cannot take it from them.
      for (const { question, answer } of lineUp.slots) {
        const { topic, owner } = question;
        const isPencilled = lineUp.pencilled.some((one) => isSameQuestion(one, question));
        if (!isPencilled && hasSay(now, seat, owner))
          pencilIn(lineUp, { topic, owner, picks: [...answer.picks], details: [], text: null });
      }
    },
  },
};
