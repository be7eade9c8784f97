import type { Condition, Effect, StoryCard } from "@feverline/rules/campaign/story";
import { all, chose, not } from "../../writing.ts";
import { card, only, team, watch, when } from "./writing.ts";

interface Arrangement {
  months: [first: number, last: number];
  holds: Condition;
  line: string;
  effect: Effect;
}

export const OLD_FRIENDS = "old-friends";

/** The first two bear down on a group that is doing well, whose funding has fallen. */
const ARRANGEMENTS: Arrangement[] = [
  {
    months: [7, 12],
    holds: { condition: "funding", atMost: 8 },
    line: "Extra shifts, while your funding is 8 or less: each city that has agents gains one more, if it has room.",
    effect: { effect: "reinforce-agents" },
  },
  {
    months: [3, 11],
    holds: { condition: "funding", atMost: 4 },
    line: "You have been noticed, while your funding is 4 or less: the threat discard is shuffled onto the top of the deck.",
    effect: { effect: "restack-threats" },
  },
  {
    months: [2, 12],
    holds: { condition: "flag", flag: OLD_FRIENDS },
    line: "Miss Pym's old friends: an Allied team starts in Washington.",
    effect: team("allied", "washington"),
  },
  {
    months: [8, 12],
    holds: chose("the-widows", "pay"),
    line: "The widows: the two most crowded cities lose their agents.",
    effect: { effect: "clear-agents", cities: 2 },
  },
  {
    months: [10, 12],
    holds: all(chose("off-duty", "turn"), not({ condition: "attempt", is: 2 })),
    line: "The Inspector, on leave: {city:most-watched} loses a surveillance symbol, if it has one.",
    effect: watch("most-watched", -1),
  },
];

/** All that the year has made part of each set-up, on one card, so that no joke is told twice. */
export function arrangementsFor(month: number): StoryCard[] {
  const due = ARRANGEMENTS.filter(({ months: [first, last] }) => month >= first && month <= last);
  if (due.length === 0) return [];
  const lines = due.map(({ holds, line }) => only(holds, line));
  const effects = due.map(({ holds, effect }) => when(holds, effect));
  return [card(`arrangements-${month}`, "Standing arrangements", null, lines, { effects })];
}
