import type { Play } from "../engine/module.ts";
import { recall } from "./annals.ts";
import { memoryNamed, type Narrator } from "./narrator.ts";
import { campaignOf, type GameResult } from "./record.ts";
import type { Condition, ConditionOf, Conditions } from "./story.ts";

export const FUNDING_OVERFLOWED = "funding-overflowed";

function endedAs(result: GameResult | undefined, when: ConditionOf<"last-game">): boolean {
  const { outcomes, reasons, completed, missed } = when;
  return (
    result !== undefined &&
    (outcomes?.includes(result.outcome) ?? true) &&
    (reasons?.includes(result.reason) ?? true) &&
    (completed === undefined || result.completed.includes(completed)) &&
    (missed === undefined || !result.completed.includes(missed))
  );
}

function countOf(results: readonly GameResult[], outcomes: readonly GameResult["outcome"][]): number {
  return results.filter(({ outcome }) => outcomes.includes(outcome)).length;
}

export const FRAME_CONDITIONS: {
  [K in keyof Conditions]?: (play: Play, when: ConditionOf<K>, narrator: Narrator) => boolean;
} = {
  all: (play, { of }, narrator) => of.every((part) => holds(narrator, play, part)),
  any: (play, { of }, narrator) => of.some((part) => holds(narrator, play, part)),
  not: (play, { of }, narrator) => !holds(narrator, play, of),
  flag({ now }, { flag, is }) {
    const value = campaignOf(now).flags[flag];
    return is === undefined ? value !== undefined : value === is;
  },
  streak: ({ now }, { outcomes, count }) =>
    countOf(campaignOf(now).results.slice(-count), outcomes) === count,
  tally: ({ now }, { outcomes, count }) => countOf(campaignOf(now).results, outcomes) >= count,
  completed: ({ now }, { objective, month }) =>
    campaignOf(now).results.some(
      (result) => result.completed.includes(objective) && (month === undefined || result.month === month),
    ),
  "month-result": ({ now }, { month, outcomes }) =>
    countOf(
      campaignOf(now)
        .results.filter((result) => result.month === month)
        .slice(-1),
      outcomes,
    ) > 0,
  "last-game": ({ now }, when) => endedAs(campaignOf(now).results.at(-1), when),
  objective: ({ now }, { objective, status }, { game }) =>
    game.objectives(now).some((standing) => standing.id === objective && standing.status === status),
  attempt: ({ now }, { is }) => campaignOf(now).attempt === is,
  month: ({ now }, { atLeast }) => campaignOf(now).month >= atLeast,
  "in-force": ({ now }, { amendment }) => now.modules.includes(amendment),
  remembers: ({ now }, { memory, atLeast = 1 }, narrator) =>
    recall(now, memoryNamed(narrator, now, memory)).length >= atLeast,
  turn: ({ now }, { atLeast }) => now.turn >= atLeast,
  score: ({ now }, { atLeast }) => (campaignOf(now).ending?.score ?? -Infinity) >= atLeast,
  [FUNDING_OVERFLOWED]: ({ now }) => campaignOf(now).flags[FUNDING_OVERFLOWED] !== undefined,
};

export function holds(narrator: Narrator, play: Play, when: Condition | undefined): boolean {
  if (!when) return true;
  const test = narrator.game.vocabulary.conditions[when.condition]?.holds ?? FRAME_CONDITIONS[when.condition];
  if (!test) throw new Error(`This game has no condition ${JSON.stringify(when)}`);
  return (test as (play: Play, when: Condition, narrator: Narrator) => boolean)(play, when, narrator);
}
