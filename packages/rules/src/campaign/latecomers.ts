import { clone } from "../engine/clone.ts";
import type { Module, Play } from "../engine/module.ts";
import type { State } from "../engine/state.ts";
import type { NoFields, Step } from "../engine/vocabulary.ts";
import { whyNoLateSeat } from "./late-seat.ts";
import type { Narrator } from "./narrator.ts";

declare module "../engine/vocabulary.ts" {
  interface Commands {
    /** C6: adds an empty seat, after the others. */
    "add-seat": NoFields;
  }
}

/** A game's lists by seat are found by beginning it with one seat more, so that none can be forgotten. */
function lengthenLists({ game }: Narrator, now: State): void {
  const { marks, concealed } = clone(game.keep(now));
  const runners = [...now.players, { person: now.seats.length, bot: false, host: false }];
  const listsFor = (count: number): Record<string, unknown> => ({
    ...game.begin({ seed: "", runners: runners.slice(0, count), options: {} }, marks, concealed),
  });
  const fewer = listsFor(now.seats.length);
  for (const [name, list] of Object.entries(listsFor(runners.length))) {
    if (!Array.isArray(list) || list.length === (fewer[name] as unknown[]).length) continue;
    (now[name as keyof State] as unknown[]).push(list.at(-1));
  }
}

/** If the others are already preparing, the new seat does so after them, and before the group's next step. */
function catchUp({ game }: Narrator, play: Play): void {
  const { steps, seats } = play.now;
  if (steps.some(({ step }) => step === "prepare")) return;
  const preparation: Step[] = [...game.prepare(play), { step: "after-deal" }];
  const own = preparation.filter((step) => "seat" in step && step.seat === seats.length - 1);
  const common: string[] = preparation.flatMap((step) => ("seat" in step ? [] : step.step));
  steps.splice(steps.findLastIndex(({ step }) => common.includes(step)) + 1, 0, ...own.reverse());
}

export function latecomerCommands(narratorOf: (play: Play) => Narrator): Module["commands"] {
  return {
    "add-seat": {
      timing: "server",
      args: {},
      check: ({ now }) => whyNoLateSeat(now),
      run(play) {
        lengthenLists(narratorOf(play), play.now);
        catchUp(narratorOf(play), play);
      },
    },
  };
}
