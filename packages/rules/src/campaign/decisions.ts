import type { Module, Play } from "../engine/module.ts";
import { refuse } from "../engine/refusal.ts";
import { ask, askAgain, closePrompt, promptOf, schedule } from "../engine/steps.ts";
import type { CityId, NoFields, PromptOf, SeatId, Step, StepName, Steps } from "../engine/vocabulary.ts";
import { checkProposal, needPromptId, sampleProposals, tidyText } from "./proposals.ts";
import type { ToldCard } from "./record.ts";
import { peopleAt, personAt, votingSeats } from "./voters.ts";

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
    /** `yes` and `no` list people, by `Runner.person`. */
    decision: Question & { proposal: (Decided & { by: SeatId; yes: number[]; no: number[] }) | null };
  }
  interface Events {
    decided: Decided & { topic: string; owner: SeatId | null; labels: string[] };
    "proposal-failed": { topic: string; by: SeatId };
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

function carry(play: Play, prompt: PromptOf<"decision">, { picks, details, text }: Decided): void {
  const { asking } = play.now;
  if (asking?.step !== "decide") throw new Error("A decision has lost its step");
  closePrompt(play);
  const labels = picks.map((pick) => prompt.options.find(({ id }) => id === pick)?.label ?? pick);
  play.sealed = true;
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
  const hostAgrees = now.players.some(({ host, person }) => host && yes.includes(person));
  if (yes.length * 2 > people.length || (allVoted && yes.length === no.length && hostAgrees)) {
    carry(play, prompt, proposal);
  } else if (allVoted || no.length * 2 > people.length) {
    fail(play, prompt.topic, proposal.by);
  }
}

export const decisions: Module = {
  id: "decisions",
  steps: {
    decide(play, { question }) {
      if (question.count === 0) return;
      play.sealed = true;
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
        promptOf(play.now, "decision").proposal?.[agree ? "yes" : "no"].push(personAt(play.now, seat));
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
  prompts: { decision: { show: "public" } },
  events: { decided: "public", "proposal-failed": "public" },
};
