import { clone } from "../engine/clone.ts";
import type { Module, Play } from "../engine/module.ts";
import type { State } from "../engine/state.ts";
import { askAgain } from "../engine/steps.ts";
import type { SeatId, Step } from "../engine/vocabulary.ts";
import { whyNoLateSeat, whySeatStays } from "./late-seat.ts";
import { isAhead } from "./line-up/settling.ts";
import type { Narrator } from "./narrator.ts";
import { campaignOf } from "./record.ts";

declare module "../engine/vocabulary.ts" {
  interface Commands {
    /** C6: adds an empty seat, after the others. `habits` are those of whoever will take it. */
    "add-seat": { habits?: string[] };
    /** C14: someone else takes an empty seat, and is offered their own habits in place of what it had chosen. */
    "refill-seat": { seat: SeatId; habits: string[] };
    /** C6: takes a seat away. The later ones move up. */
    "drop-seat": { seat: SeatId };
  }
}

/**
 * Each of a game's lists by seat, with what a new seat has in it. They are found by beginning the game with one
 * seat more, so that none can be forgotten.
 */
function listsBySeat({ game }: Narrator, now: State): [list: unknown[], fresh: unknown][] {
  const { marks, concealed } = clone(game.keep(now));
  const runners = [...now.players, { person: now.seats.length, bot: false, host: false }];
  const listsFor = (count: number): Record<string, unknown> => ({
    ...game.begin({ seed: "", runners: runners.slice(0, count), options: {} }, marks, concealed),
  });
  const fewer = listsFor(now.seats.length);
  return Object.entries(listsFor(runners.length)).flatMap(([name, list]) =>
    Array.isArray(list) && list.length !== (fewer[name] as unknown[]).length
      ? [[now[name as keyof State] as unknown[], list.at(-1)]]
      : [],
  );
}

/** If the others are already preparing, the new seat does so after them, and before the group's next step. */
function catchUp({ game }: Narrator, play: Play): void {
  const { steps, seats } = play.now;
  if (isAhead(play.now, "prepare")) return;
  const preparation: Step[] = [...game.prepare(play), { step: "after-deal" }];
  const own = preparation.filter((step) => preparerOf(step) === seats.length - 1);
  const common: string[] = preparation.flatMap((step) => ("seat" in step ? [] : step.step));
  steps.splice(steps.findLastIndex(({ step }) => common.includes(step)) + 1, 0, ...own.reverse());
}

/** The seat whose preparation a step belongs to, if any. */
function preparerOf(step: Step): unknown {
  const own = step.step === "decide" ? step.sequel : step;
  return "seat" in own ? own.seat : undefined;
}

/** No seat from this one on has chosen, so their steps of preparation are all alike, and the last seat's can go. */
function dropSeat(narrator: Narrator, play: Play, gone: SeatId): void {
  const { now } = play;
  const movedUp = (seat: SeatId): SeatId => (seat > gone ? seat - 1 : seat);
  if (now.prompt?.kind === "decision") askAgain(play);
  const last = now.seats.length - 1;
  if (!isAhead(now, "prepare")) now.steps = now.steps.filter((step) => preparerOf(step) !== last);
  for (const [list] of listsBySeat(narrator, now)) list.splice(gone, 1);
  const campaign = campaignOf(now);
  campaign.away = campaign.away.filter((seat) => seat !== gone).map(movedUp);
  if (!now.lineUp) return;
  now.lineUp.habits.splice(gone, 1);
  now.lineUp.pencilled = now.lineUp.pencilled
    .filter(({ owner }) => owner !== gone)
    .map((one) => ({ ...one, owner: one.owner === null ? null : movedUp(one.owner) }));
}

export function latecomerCommands(narratorOf: (play: Play) => Narrator): Module["commands"] {
  return {
    "add-seat": {
      timing: "server",
      args: { habits: "ids?" },
      check: ({ now }) => whyNoLateSeat(now),
      run(play, _server, { habits = [] }) {
        for (const [list, fresh] of listsBySeat(narratorOf(play), play.now)) list.push(fresh);
        play.now.lineUp?.habits.push([...habits]);
        catchUp(narratorOf(play), play);
      },
    },
    "refill-seat": {
      timing: "server",
      args: { seat: "seat", habits: "ids" },
      run({ now: { lineUp } }, _server, { seat, habits }) {
        if (!lineUp) return;
        lineUp.habits[seat] = [...habits];
        lineUp.pencilled = lineUp.pencilled.filter(({ owner }) => owner !== seat);
      },
    },
    "drop-seat": {
      timing: "server",
      args: { seat: "seat" },
      check: ({ now }, { seat }) => whySeatStays(now, seat),
      run: (play, _server, { seat }) => dropSeat(narratorOf(play), play, seat),
    },
  };
}
