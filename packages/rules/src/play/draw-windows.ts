import type { Module } from "../engine/module.ts";
import type { State } from "../engine/state.ts";
import type { CardId, Step } from "../engine/vocabulary.ts";
import { justDrewEvent } from "./event-cards.ts";

declare module "../engine/vocabulary.ts" {
  interface Windows {
    "between-epidemics": true;
    "before-infection": true;
    "between-infections": true;
  }
}

/** `count` epidemics or escalations, with the window between each two. */
export function markerSteps(count: number, step: Step): Step[] {
  const steps: Step[] = [];
  for (let i = 0; i < count; i++) {
    if (i > 0) steps.push({ step: "window", window: "between-epidemics" });
    steps.push({ ...step });
  }
  return steps;
}

/** R44's windows that every game has. `skipped` says whether the next infect or threat step will be. */
export function drawWindows<S extends State>(marker: CardId, skipped: (state: S) => boolean): Module<S> {
  return {
    id: "draw-windows",
    windows: {
      "between-epidemics": { key: () => true },
      "before-infection": {
        requestable: true,
        applies: ({ now }) => !skipped(now),
        key: (play, seat) => play.now.justDrawn.includes(marker) || justDrewEvent(play, seat),
      },
      "between-infections": { key: () => false },
    },
  };
}
