import { clone } from "../../engine/clone.ts";
import type { Play } from "../../engine/module.ts";
import type { State } from "../../engine/state.ts";
import type { PromptOf, SeatId } from "../../engine/vocabulary.ts";
import { carry, MUSTER } from "../decisions.ts";
import { campaignOf } from "../record.ts";
import { peopleAt, personAt, votingSeats } from "../voters.ts";
import { BEGIN, isSameQuestion, type LineUp, openAnswer, type Slot } from "./line-up.ts";
import { slotsAhead } from "./slots.ts";

export function isAhead({ steps }: State, name: "prepare" | "after-deal"): boolean {
  return steps.some(({ step }) => step === name);
}

function stageOf(now: State): LineUp["stage"] {
  if (now.prompt?.kind !== "decision") return null;
  if (now.prompt.topic === MUSTER) return "gathering";
  return isAhead(now, "prepare") ? null : "choosing";
}

function askEveryoneAgain(lineUp: LineUp): void {
  lineUp.ready = [];
  lineUp.revision += 1;
}

/** Nobody stays ready for an answer of theirs that they have not seen. */
function takeUp(now: State, lineUp: LineUp, slots: Slot[]): void {
  for (const { question, answer } of slots) {
    const before = lineUp.slots.find((slot) => isSameQuestion(slot.question, question));
    if (JSON.stringify(before?.answer) === JSON.stringify(answer)) continue;
    const people = peopleAt(now, votingSeats(now, question.owner));
    if (people.length > 1) askEveryoneAgain(lineUp);
    else lineUp.ready = lineUp.ready.filter((person) => !people.includes(person));
  }
  lineUp.slots = slots;
}

/** A program proposes to begin, and those who are ready have agreed already. A correction is news to all. */
function hearProposal(lineUp: LineUp, { topic, proposal }: PromptOf<"decision">): void {
  if (topic !== MUSTER || !proposal) return;
  if (proposal.picks[0] === BEGIN.picks[0]) proposal.yes = [...new Set([...proposal.yes, ...lineUp.ready])];
  lineUp.ready = [];
}

function answerOrWait(play: Play, lineUp: LineUp, prompt: PromptOf<"decision">): void {
  const { now } = play;
  const isReady = (seat: SeatId): boolean => lineUp.ready.includes(personAt(now, seat));
  const hasJoined = (seat: SeatId): boolean => lineUp.joined.includes(personAt(now, seat));
  const asked = votingSeats(now, prompt.owner);
  const unready = votingSeats(now, null).filter((seat) => !isReady(seat));
  // Nothing is final until all are ready, unless someone is waiting for a prompt of their own.
  const isDue = unready.length === 0 || !unready.every(hasJoined);
  const answer = openAnswer(lineUp);
  if (answer && isDue && asked.length > 0 && asked.every(isReady)) carry(play, prompt, clone(answer));
  else lineUp.waiting = unready.filter((seat) => hasJoined(seat) || asked.includes(seat));
}

/** C14. Runs after every command and step, before the votes are counted. */
export function settleLineUp(play: Play): void {
  const { now } = play;
  const { lineUp, prompt } = now;
  if (!lineUp) return;
  if (now.playerDeck.length > 0 || !isAhead(now, "after-deal")) {
    delete now.lineUp;
    return;
  }
  if (!prompt) return;
  const stage = stageOf(now);
  const company = JSON.stringify([now.players.map(({ person }) => person), campaignOf(now).away]);
  if (stage !== lineUp.stage || company !== lineUp.company) askEveryoneAgain(lineUp);
  Object.assign(lineUp, { stage, company, waiting: null });
  if (!stage || prompt.kind !== "decision") return;
  if (stage === "choosing") takeUp(now, lineUp, slotsAhead(play, lineUp));
  if (prompt.proposal) hearProposal(lineUp, prompt);
  else answerOrWait(play, lineUp, prompt);
}
