import type { Module, Play, Scene } from "../engine/module.ts";
import { warn } from "../engine/preview.ts";
import { hookReader } from "../engine/rules.ts";
import { schedule } from "../engine/steps.ts";
import type { NoFields, SeatId, Step } from "../engine/vocabulary.ts";

declare module "../engine/vocabulary.ts" {
  interface Commands {
    "end-turn": NoFields;
  }
  interface Steps {
    "start-turn": { seat: SeatId };
    "start-actions": NoFields;
  }
  interface Events {
    "turn-started": { seat: SeatId; turn: number };
    "actions-ended": { seat: SeatId };
  }
  interface Hooks<P, S> {
    actionsPerTurn: (count: number, scene: Scene<P>, seat: SeatId) => number;
    /** The steps between the start of a turn and its action phase. A handler may change the list in place. */
    beforeActions: (steps: Step[], scene: Scene<P>) => void;
    /** The steps between the action phase and the next turn. A handler may change the list in place. */
    afterActions: (steps: Step[], scene: Scene<P>) => void;
  }
}

const beforeActionsHooks = hookReader("beforeActions");
const afterActionsHooks = hookReader("afterActions");
const actionsPerTurnHooks = hookReader("actionsPerTurn");

export const ACTIONS_PER_TURN = 4;

function stepsOf(play: Play, handlers: readonly ((steps: Step[], play: Play) => void)[]): Step[] {
  const steps: Step[] = [];
  for (const hook of handlers) hook(steps, play);
  return steps;
}

export function actionsPerTurn(scene: Scene, seat: SeatId): number {
  return actionsPerTurnHooks(scene).reduce((count, hook) => hook(count, scene, seat), ACTIONS_PER_TURN);
}

export const turn: Module = {
  id: "turn",
  commands: {
    "end-turn": {
      timing: "free",
      args: {},
      offer(_look, out) {
        out.push({ do: "end-turn" });
      },
      run(play, seat) {
        const state = play.now;
        state.phase = "upkeep";
        state.actionsLeft = 0;
        play.events.push({ type: "actions-ended", seat });
        const next = (seat + 1) % state.seats.length;
        schedule(play, ...stepsOf(play, afterActionsHooks(play)), { step: "start-turn", seat: next });
      },
    },
  },
  hooks: {
    previewing(preview, { now: { actionsLeft } }, { command }) {
      if (command.do !== "end-turn") return;
      preview.routine = true;
      const left = actionsLeft === 1 ? "one action" : `${actionsLeft} actions`;
      if (actionsLeft > 0) warn(preview, "actions-left", `You still have ${left}.`);
    },
  },
  steps: {
    "start-turn"(play, { seat }) {
      const state = play.now;
      state.phase = "upkeep";
      state.turn += 1;
      state.active = seat;
      state.actionsLeft = actionsPerTurn(play, seat);
      state.used = [];
      state.justDrawn = [];
      play.sealed = "turn";
      play.events.push({ type: "turn-started", seat, turn: state.turn });
      schedule(play, ...stepsOf(play, beforeActionsHooks(play)), { step: "start-actions" });
    },
    "start-actions"(play) {
      play.now.phase = "actions";
      play.sealed = "turn";
    },
  },
  events: { "turn-started": "public", "actions-ended": "public" },
};
