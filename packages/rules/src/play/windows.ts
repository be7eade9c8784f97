import { offerAll } from "../engine/judge.ts";
import { remove } from "../engine/lists.ts";
import type { Module, Play, WindowRule } from "../engine/module.ts";
import { type Refusal, refuse } from "../engine/refusal.ts";
import { type Position, playerAt, type State } from "../engine/state.ts";
import { ask, closePrompt, promptOf } from "../engine/steps.ts";
import type { Command, NoFields, SeatId, WindowId } from "../engine/vocabulary.ts";

declare module "../engine/vocabulary.ts" {
  interface Commands {
    /** This seat passes. */
    continue: NoFields;
    /** Stops the countdown, or lets it run again. `own` lets go for this seat alone, and not for all. */
    hold: { on: boolean; own?: boolean };
    /** The countdown has run out: every seat passes. */
    "close-window": NoFields;
  }
  interface Steps {
    window: { window: WindowId };
  }
  interface Prompts {
    /** `holders` stopped the countdown. With private hands a view lists only the viewer's own. */
    window: { window: WindowId; held: boolean; holders?: SeatId[] };
  }
}

function wantsToBeAsked(play: Play, seat: SeatId, rule: WindowRule<State>): boolean {
  const { windows, stopOnce } = playerAt(play.now, seat);
  if (windows === "always" || (stopOnce && rule.requestable)) return true;
  return windows === "key" && rule.key(play, seat);
}

function holdsSomethingPlayable(play: Play, seat: SeatId, window: WindowId): boolean {
  const { board, rules } = play;
  if (rules.byTiming.event.every((rule) => rule.idle?.(play, seat))) return false;
  const now = rules.view(play.now, { seats: [seat] });
  now.prompt = { id: 0, kind: "window", seats: [seat], window, held: false };
  const playable: Command[] = [];
  offerAll({ now, board, rules, seat }, rules.byTiming.event, playable);
  return playable.length > 0;
}

/** The stop that seats asked for has come and gone. */
export function clearRequestedStops(play: Play): void {
  for (const player of play.now.players) player.stopOnce = false;
}

function needWindow({ now }: { now: Position }): Refusal | undefined {
  return now.prompt?.kind === "window" ? undefined : refuse("no-window", "No window is open.");
}

/** R44 and R45. Each game declares its own windows, and schedules a `window` step where one may open. */
export const windows: Module = {
  id: "windows",
  steps: {
    window(play, { window }) {
      const rule = play.rules.windows.get(window);
      if (!rule) throw new Error(`No module in force has the window ${window}`);
      if (rule.applies?.(play) === false) return;
      const seats: SeatId[] = [];
      for (let seat = 0; seat < play.now.seats.length; seat++) {
        if (wantsToBeAsked(play, seat, rule) && holdsSomethingPlayable(play, seat, window)) seats.push(seat);
      }
      if (seats.length > 0) ask(play, { kind: "window", seats, window, held: false });
    },
  },
  commands: {
    continue: {
      timing: "answer",
      answers: "window",
      args: {},
      offer(_look, out) {
        out.push({ do: "continue" });
      },
      run(play, seat) {
        const { seats } = promptOf(play.now, "window");
        remove(seats, seat);
        if (seats.length === 0) closePrompt(play);
      },
    },
    hold: {
      timing: "aside",
      args: { on: "flag", own: "flag?" },
      check: needWindow,
      run(play, seat, { on, own }) {
        const prompt = promptOf(play.now, "window");
        const others = (prompt.holders ?? []).filter((holder) => holder !== seat);
        prompt.holders = on ? [...others, seat] : own ? others : [];
        prompt.held = prompt.holders.length > 0;
      },
    },
    "close-window": { timing: "server", args: {}, check: needWindow, run: closePrompt },
  },
  prompts: {
    window: {
      allowsUndo: true,
      allowsEvents: () => true,
      show(prompt, viewer, { hands }) {
        if (hands === "open" || viewer.allHands) return prompt;
        // Opening an event holds the count, so a holder's name would tell who has one.
        const isOwn = (seat: SeatId): boolean => viewer.seats.includes(seat);
        const { seats, holders } = prompt;
        return { ...prompt, seats: seats.filter(isOwn), ...(holders && { holders: holders.filter(isOwn) }) };
      },
    },
  },
};
