import { clone } from "../engine/clone.ts";
import { remove } from "../engine/lists.ts";
import type { Module, Play } from "../engine/module.ts";
import { refuse } from "../engine/refusal.ts";
import { playerAt } from "../engine/state.ts";
import { ask, askAgain, closePrompt, promptOf, schedule } from "../engine/steps.ts";
import type { CityId, NoFields, PromptOf, SeatId, Step, StepName, Steps } from "../engine/vocabulary.ts";
import { checkProposal, needPromptId, sampleProposals, tidyText } from "./proposals.ts";
import type { ToldCard } from "./record.ts";
import { peopleAt, personAt, votingSeats } from "./voters.ts";

/** The topic of the vote that opens a game. */
export const MUSTER = "muster";

/** A further choice that an option needs, such as its city. */
export interface Part {
  name: string;
  /** `null` takes any short id: a piece of a face, say, which only the client knows. */
  values: string[] | null;
}

export interface Option {
  id: string;
  /** What it is, for choosing how to draw it: `character`, `event`, `scar`. */
  kind?: string;
  /** A client has its own words for the game's fixed content; the story's options bring theirs. */
  label?: string;
  detail?: string;
  city?: CityId;
  cost?: number;
  parts?: Part[];
  /** The players write a name. This is what stands if they do not. */
  write?: string;
  /** The earlier choices that it would take back. */
  undoes?: Choice[];
}

export interface Question {
  /** What is being decided: `character`, `events`, `story`, or one of a game's own. */
  topic: string;
  options: Option[];
  /** How many options are picked. Only a single pick can have parts or a name. */
  count: number;
  /** The seat whose own choice this is, so long as its person is present. `null` is the group's. */
  owner: SeatId | null;
  /** Public facts that help to put the question, such as the budget left. */
  about?: Record<string, string | number>;
  card?: ToldCard;
}

/** What was chosen. `details` has a value for each of the option's parts. */
export interface Decided {
  picks: string[];
  details: string[];
  text: string | null;
}

/** A decision that was made. Its question keeps only the options that were picked. */
export interface Choice extends Decided {
  question: Question;
}

/** `yes` and `no` list people, by `Runner.person`. */
export interface Proposal extends Decided {
  by: SeatId;
  yes: number[];
  no: number[];
  /** All the others have voted, and the host's vote decides it. */
  tied?: boolean;
}

/** A step whose data includes `Decided`, without it. */
export type Sequel = {
  [K in StepName]: Steps[K] extends Decided ? { step: K } & Omit<Steps[K], keyof Decided> : never;
}[StepName];

declare module "../engine/vocabulary.ts" {
  interface Commands {
    /** These must quote their prompt, so that a doubled one cannot settle the next question too. */
    propose: { picks: string[]; details?: string[]; text?: string };
    vote: { agree: boolean };
    retract: NoFields;
  }
  interface Steps {
    decide: { question: Question; sequel: { step: string } };
  }
  interface Prompts {
    decision: Question & { proposal: Proposal | null };
  }
  interface Events {
    decided: Decided & { topic: string; owner: SeatId | null; labels: string[] };
    "proposal-failed": { topic: string; by: SeatId };
    /** The host's vote settled a tie. `decided` or `proposal-failed` follows. */
    "tie-broken": { seat: SeatId; agree: boolean };
  }
}

/**
 * A step that puts a question to a seat or the group (C7), and then runs `sequel` with the answer.
 * With no option it is skipped, sequel and all. It is still asked if the game ends first.
 */
export function decide(
  question: Partial<Question> & Pick<Question, "topic" | "options">,
  sequel: Sequel,
): Step {
  const count = Math.min(question.count ?? 1, question.options.length);
  return { step: "decide", lasting: true, question: { owner: null, ...question, count }, sequel };
}

/** What is chosen after a game's checkpoint can be taken back, and is then named. */
function keepChoice({ now }: Play, question: Question, decided: Decided): void {
  if (question.topic === MUSTER) return;
  const { topic, count, owner, about } = question;
  const options = question.options
    .filter(({ id }) => decided.picks.includes(id))
    .map(({ parts, ...option }) => ({
      ...option,
      ...(parts && {
        parts: parts.map(({ name }, index) => ({ name, values: decided.details.slice(index, index + 1) })),
      }),
    }));
  const kept = { topic, count, owner, options, ...(about && { about }) };
  now.chronicle?.checkpoint?.choices?.push(clone({ ...decided, question: kept }));
}

export function carry(play: Play, prompt: PromptOf<"decision">, { picks, details, text }: Decided): void {
  const { asking } = play.now;
  if (asking?.step !== "decide") throw new Error("A decision has lost its step");
  closePrompt(play);
  const labels = picks.map((pick) => prompt.options.find(({ id }) => id === pick)?.label ?? pick);
  play.sealed ||= "decision";
  keepChoice(play, asking.question, { picks, details, text });
  play.events.push({
    type: "decided",
    topic: prompt.topic,
    owner: prompt.owner,
    picks,
    details,
    text,
    labels,
  });
  schedule(play, { ...asking.sequel, lasting: true, picks, details, text } as Step);
}

function fail(play: Play, topic: string, by: SeatId): void {
  play.events.push({ type: "proposal-failed", topic, by });
  askAgain(play);
}

/** C7. A host who agreed before the others had answered is asked again, and may give way. */
function breakTie(play: Play, prompt: PromptOf<"decision">, proposal: Proposal, host: SeatId): void {
  const person = personAt(play.now, host);
  const agree = proposal.yes.includes(person);
  if (agree && !proposal.tied) {
    remove(proposal.yes, person);
    proposal.tied = true;
    countVotes(play);
    return;
  }
  play.events.push({ type: "tie-broken", seat: host, agree });
  if (agree) carry(play, prompt, proposal);
  else fail(play, prompt.topic, proposal.by);
}

/** Runs after every command, since a vote can also be settled by someone's leaving. */
function countVotes(play: Play): void {
  const { now } = play;
  if (now.prompt?.kind !== "decision") return;
  const { prompt } = now;
  const { proposal } = prompt;
  const seats = votingSeats(now, prompt.owner);
  prompt.seats = seats;
  if (!proposal || seats.length === 0) return;

  const people = peopleAt(now, seats);
  const yes = people.filter((person) => proposal.yes.includes(person));
  const no = people.filter((person) => proposal.no.includes(person));
  prompt.seats = seats.filter((seat) => ![...yes, ...no].includes(personAt(now, seat)));
  const allVoted = prompt.seats.length === 0;
  const host = seats.find((seat) => playerAt(now, seat).host);
  if (allVoted && yes.length === no.length && host !== undefined) breakTie(play, prompt, proposal, host);
  else if (yes.length * 2 > people.length) carry(play, prompt, proposal);
  else if (allVoted || no.length * 2 > people.length) fail(play, prompt.topic, proposal.by);
}

export const decisions: Module = {
  id: "decisions",
  steps: {
    decide(play, { question }) {
      if (question.count === 0) return;
      play.sealed ||= "decision";
      ask(play, { kind: "decision", seats: [], ...question, proposal: null });
    },
  },
  commands: {
    propose: {
      timing: "answer",
      answers: "decision",
      args: { picks: "ids", details: "ids?", text: "id?" },
      offer({ now }, out) {
        const prompt = promptOf(now, "decision");
        if (!prompt.proposal) out.push(...sampleProposals(prompt));
      },
      check({ now }, command) {
        const prompt = promptOf(now, "decision");
        if (prompt.proposal) return refuse("vote-first", "Vote on the proposal that is on the table first.");
        return needPromptId(command) ?? checkProposal(prompt, command);
      },
      run(play, seat, { picks, details = [], text = "" }) {
        const { id: _id, ...question } = promptOf(play.now, "decision");
        const usual = question.options.find(({ id }) => id === picks[0])?.write;
        const written = usual === undefined ? null : tidyText(text) || usual;
        const answer = { picks: [...picks], details: [...details], text: written };
        // A new prompt id, so that a vote meant for an earlier proposal is stale.
        ask(play, {
          ...question,
          proposal: { ...answer, by: seat, yes: [personAt(play.now, seat)], no: [] },
        });
      },
    },
    vote: {
      timing: "answer",
      answers: "decision",
      args: { agree: "flag" },
      offer({ now }, out) {
        const { id, proposal } = promptOf(now, "decision");
        if (proposal)
          out.push({ do: "vote", prompt: id, agree: true }, { do: "vote", prompt: id, agree: false });
      },
      check: ({ now }, command) =>
        promptOf(now, "decision").proposal
          ? needPromptId(command)
          : refuse("no-proposal", "Nothing has been proposed."),
      run(play, seat, { agree }) {
        const { proposal, seats } = promptOf(play.now, "decision");
        proposal?.[agree ? "yes" : "no"].push(personAt(play.now, seat));
        // A host who votes last has seen how the others stand.
        const hasLastWord = playerAt(play.now, seat).host && peopleAt(play.now, seats).length === 1;
        if (proposal && hasLastWord) proposal.tied = true;
      },
    },
    retract: {
      timing: "own",
      args: {},
      offer({ now: { prompt }, seat }, out) {
        if (prompt?.kind === "decision" && prompt.proposal?.by === seat)
          out.push({ do: "retract", prompt: prompt.id });
      },
      check: ({ now: { prompt }, seat }) =>
        prompt?.kind === "decision" && prompt.proposal?.by === seat
          ? undefined
          : refuse("no-proposal", "You have proposed nothing."),
      run: (play, seat) => fail(play, promptOf(play.now, "decision").topic, seat),
    },
  },
  hooks: { settled: countVotes },
  prompts: {
    decision: {
      show: "public",
      tooLate: ({ proposal }, command) =>
        proposal && command.do === "propose"
          ? "Another proposal came just before yours. Yours can follow if that one is dropped."
          : undefined,
    },
  },
  events: { decided: "public", "proposal-failed": "public", "tie-broken": "public" },
};
