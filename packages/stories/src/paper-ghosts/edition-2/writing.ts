import type {
  Condition,
  Effect,
  Month,
  Passage,
  Reversal,
  StoryCard,
  StoryObjective,
} from "@feverline/rules/campaign/story";
import type { Assignment } from "@feverline/rules/paper-ghosts/deal";
import type { Affiliation } from "@feverline/rules/paper-ghosts/map";
import { all, any, type Chapter, not, SECOND_TRY } from "../../writing.ts";

export type GhostChapter = Chapter<Assignment>;

export const PYM = "Miss Pym, Head of Records";
export const BRIK = "Major Brik";
export const GRUSHIN = "Inspector Grushin";
export const BENEDITA = "Dona Benedita Sá";
export const AUDITOR = "{character:auditor}";
export const FORGER = "{character:forger}";
export const INTERPRETER = "{character:interpreter}";
export const DISPATCHER = "{character:dispatcher}";

/** Enough of the year went well that December is not all that there is to show for it. */
export const RESPECTABLE: Condition = { condition: "score", atLeast: 30 };

/** A paragraph, or a list of which the first true one is read. */
export type Paragraph = Passage | Passage[];
type Extras = Omit<StoryCard, "id" | "title" | "speaker" | "text" | "passages">;

export function card(
  id: string,
  title: string,
  speaker: string | null,
  passages: Paragraph[],
  extras: Extras = {},
): StoryCard {
  return { id, title, ...(speaker ? { speaker } : {}), text: "", passages, ...extras };
}

export function only(when: Condition, text: string): Passage {
  return { when, text };
}

/** The passage, with one more condition. */
export function provided(condition: Condition, passage: Passage): Passage {
  const { when, text } = typeof passage === "string" ? { when: undefined, text: passage } : passage;
  return only(when ? all(condition, when) : condition, text);
}

export function done(objective: string): Condition {
  return { condition: "completed", objective };
}

export function missed(objective: string): Condition {
  return not(done(objective));
}

export function isOpen(objective: string): Condition {
  return { condition: "objective", objective, status: "open" };
}

export function inForce(amendment: string): Condition {
  return { condition: "in-force", amendment };
}

export function escalations(atLeast: number): Condition {
  return { condition: "escalations", atLeast };
}

export function when(condition: Condition, ...yes: Effect[]): Effect {
  return { effect: "branch", when: condition, yes };
}

export function watch(city: string, by: number): Effect {
  return { effect: "watch", city, by };
}

export function team(affiliation: Affiliation, city: string): Effect {
  return { effect: "lend-team", affiliation, city };
}

export function clearAgents(cities: number): Effect {
  return { effect: "clear-agents", cities };
}

export function grant(units: number): Effect {
  return { effect: "grant-budget", units };
}

export function stock(...assets: string[]): Effect {
  return { effect: "stock-assets", assets };
}

export function credit(by: number): Effect {
  return { effect: "credit", by };
}

export function swap(drop: string, add: string): Effect {
  return { effect: "change-objectives", drop: [drop], add: [add] };
}

/** How an objective turned out: what is said, the clue that it gives, and what it does. */
interface Report extends Pick<StoryCard, "rule" | "effects"> {
  text: string | Passage[];
  clue?: string;
}

interface DraftObjective extends Omit<StoryObjective<Assignment>, "complete" | "failed"> {
  complete: string | Report;
  failed: string | Report;
  /** What is said instead if it fails in a second try, when there will be no other. */
  lost?: string;
}

function reportOf(report: string | Report): Report {
  return typeof report === "string" ? { text: report } : report;
}

function successCard(id: string, title: string, { text, clue, rule, effects = [] }: Report): StoryCard {
  if (clue === undefined) return card(id, title, null, [text], { ...(rule ? { rule } : {}), effects });
  return card(id, title, null, [text, `{clue:${clue}}`], {
    rule: ["The last paragraph goes in the casebook.", ...(rule ? [rule] : [])].join(" "),
    effects: [{ effect: "file-clue", clue }, ...effects],
  });
}

/** Whatever fails in a second try failed in the first, and gave its vaguer clue then. */
function failureCard(
  id: string,
  title: string,
  { text, clue, rule, effects = [] }: Report,
  lost?: string,
): StoryCard {
  const said = [lost ? only(SECOND_TRY, lost) : [], text].flat();
  const hint = clue ? [only(not(SECOND_TRY), `For the casebook: {clue:${clue}}`)] : [];
  return card(id, title, null, [said, ...hint], {
    ...(rule ? { rule } : {}),
    effects: clue ? [{ effect: "file-clue", clue }, ...effects] : effects,
  });
}

/** A failure may be read before a second try, so what it says must leave room for one. */
export function objective({ complete, failed, lost, ...rest }: DraftObjective): StoryObjective<Assignment> {
  return {
    ...rest,
    complete: successCard(`${rest.id}-complete`, rest.title, reportOf(complete)),
    failed: failureCard(`${rest.id}-failed`, rest.title, reportOf(failed), lost),
  };
}

/** Miss Pym closes every game with a line for the file. */
export function debriefs(
  month: string,
  lines: Record<"clean" | "mixed" | "blown" | "blownAgain", string>,
): Month<Assignment>["debriefs"] {
  const loss = "I have had to write off {just-burned}.";
  return {
    clean: card(`${month}-clean`, "Filed: clean", PYM, [lines.clean, loss]),
    mixed: card(`${month}-mixed`, "Filed: mixed", PYM, [lines.mixed, loss]),
    blown: card(`${month}-blown`, "Filed: blown", PYM, [
      [only(SECOND_TRY, lines.blownAgain), lines.blown],
      loss,
    ]),
  };
}

export function lastGame(outcome: "clean" | "mixed" | "blown"): Condition {
  return { condition: "last-game", outcomes: [outcome] };
}

/** The last game was clean, and was no second try. */
const WENT_WELL = all(
  lastGame("clean"),
  any(
    { condition: "streak", outcomes: ["clean", "mixed"], count: 2 },
    not({ condition: "tally", outcomes: ["blown"], count: 1 }),
  ),
);

/** The briefing follows on from how the month before closed, and is shorter the second time. */
export function briefing(
  month: string,
  title: string,
  {
    usual,
    afterClean,
    afterBlown,
    again,
  }: {
    usual: string;
    afterClean?: string;
    afterBlown?: string;
    again: Paragraph;
  },
): StoryCard {
  const choices = [
    ...[again].flat().map((passage) => provided(SECOND_TRY, passage)),
    ...(afterClean ? [only(WENT_WELL, afterClean)] : []),
    ...(afterBlown ? [only(lastGame("blown"), afterBlown)] : []),
    usual,
  ];
  return card(`${month}-briefing`, title, PYM, [choices]);
}

function endedBy(reason: "conceded" | "incidents" | "agents" | "cards", entry: string): Passage {
  return only(
    { condition: "last-game", reasons: [reason] },
    `(The file on the first attempt is marked "${entry}")`,
  );
}

const HOW_IT_ENDED: Passage[] = [
  endedBy("conceded", "Called off."),
  endedBy("incidents", "Too much noise, latterly in {where:last-incident}."),
  endedBy("agents", "Outnumbered."),
  endedBy("cards", "Ran out of month."),
];

/** Opens a second try with how the first went. */
export function postMortem(month: string, title: string, speaker: string, passages: Paragraph[]): StoryCard {
  return card(`${month}-again`, title, speaker, [...passages, HOW_IT_ENDED], { when: SECOND_TRY });
}

/** The one thing that is different in a second try. */
export function thisTime(month: string, text: string): StoryCard {
  return card(`${month}-this-time`, "This time", null, [text], {
    when: SECOND_TRY,
    rule: "An active team starts in {city-in-need}.",
    effects: [{ effect: "send-help" }],
  });
}

/** It comes after so many escalations, or by a turn early enough to be answered. */
export function cable(after: number, byTurn: number, message: StoryCard): Reversal {
  return { card: message, when: escalations(after), byTurn };
}
