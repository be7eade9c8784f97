import type { Command } from "@feverline/rules/engine/vocabulary";
import type { Board } from "@feverline/rules/map/board";

export type Value = string | number | boolean | readonly string[] | undefined;
type ArgumentKind = "seat" | "city" | "card" | "cards" | "term";

/** What a player has settled so far, by argument. */
export type Answers = Readonly<Record<string, Value>>;

export interface Question {
  argument: string;
  kind: ArgumentKind;
  values: Value[];
}

/** Who or what comes first, then where from and to, and last how it is paid for. Others go before `card`. */
const ORDER = ["do", "event", "pawn", "with", "*", "card", "city", "from", "to", "cards", "pay"];
const SEAT_ARGUMENTS = ["pawn", "with", "seat"];

export function argumentOf(command: Command, name: string): Value {
  return (command as unknown as Answers)[name];
}

export function argumentNames(command: Command): string[] {
  const rank = (name: string): number => ORDER.indexOf(ORDER.includes(name) ? name : "*");
  return Object.keys(command)
    .filter((name) => name !== "prompt" && name !== "onward")
    .sort((a, b) => rank(a) - rank(b));
}

export function keyOf(value: Value): string {
  return JSON.stringify(value ?? null);
}

/** The same for two lists of the same cards. */
export function setKeyOf(value: Value): string {
  return keyOf(typeof value === "object" ? value.toSorted() : (value ?? []));
}

export function commandKey(command: Command): string {
  return argumentNames(command)
    .map((name) => `${name}=${keyOf(argumentOf(command, name))}`)
    .join(" ");
}

export function kindOf(board: Board, argument: string, values: readonly Value[]): ArgumentKind {
  const given = values.filter((value) => value !== undefined);
  // Lists that differ only in their order cannot be told apart by ticking cards, so they are offered whole.
  const areSets = new Set(values.map(setKeyOf)).size === values.length;
  if (given.some((value) => typeof value === "object")) return areSets ? "cards" : "term";
  if (SEAT_ARGUMENTS.includes(argument)) return "seat";
  if (argument === "card" || argument === "event") return "card";
  return given.every((value) => typeof value === "string" && board.byId.has(value)) ? "city" : "term";
}

export function narrowed(commands: readonly Command[], answers: Answers): Command[] {
  const settled = Object.entries(answers);
  return commands.filter((command) =>
    settled.every(([name, value]) => keyOf(argumentOf(command, name)) === keyOf(value)),
  );
}

/** The next thing that tells the commands apart, or `undefined` when only one is left. */
export function nextQuestion(board: Board, commands: readonly Command[]): Question | undefined {
  const everyArgument = Object.assign({}, ...commands) as Command;
  for (const argument of argumentNames(everyArgument)) {
    const all = commands.map((command) => argumentOf(command, argument));
    const values = [...new Map(all.map((value) => [keyOf(value), value])).values()];
    if (values.length > 1) return { argument, kind: kindOf(board, argument, values), values };
  }
  return undefined;
}
