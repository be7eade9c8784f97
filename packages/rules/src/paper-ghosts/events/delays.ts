import { remove } from "../../engine/lists.ts";
import { schedule } from "../../engine/steps.ts";
import type { CityId } from "../../engine/vocabulary.ts";
import type { GhostModule } from "../state.ts";
import { aimedEvent, plainEvent } from "./event.ts";

declare module "../../engine/vocabulary.ts" {
  interface Events {
    "threat-card-filed": { city: CityId };
  }
}

const CARDS_INTERCEPTED = 5;
const OVERTIME_ACTIONS = 2;

export const bankHoliday: GhostModule = plainEvent("bank-holiday", {
  works: ({ now }) => !now.skipThreat,
  otherwise: "The next threat step is already being skipped.",
  run({ now }) {
    now.skipThreat = true;
  },
});

export const powerCut: GhostModule = plainEvent("power-cut", {
  works: ({ now }) => !now.skipSurveillance,
  otherwise: "The lights are already out.",
  run({ now }) {
    now.skipSurveillance = true;
  },
});

export const overtime: GhostModule = plainEvent("overtime", {
  works: ({ now }) => now.phase === "actions",
  otherwise: "Overtime can be worked only during an action phase.",
  run({ now }) {
    now.actionsLeft += OVERTIME_ACTIONS;
  },
});

export const steamedEnvelope: GhostModule = plainEvent("steamed-envelope", {
  works: ({ now }) => now.threatDeckSize > 0,
  otherwise: "The threat deck is empty.",
  run: (play, seat) => schedule(play, { step: "arrange", seat, count: CARDS_INTERCEPTED }),
});

export const misfiled: GhostModule = {
  ...aimedEvent("misfiled", {
    argument: "card",
    options: ({ now }) => now.threatDiscard,
    otherwise: "Choose a card from the threat discard.",
    run(play, _seat, city) {
      remove(play.now.threatDiscard, city);
      play.now.coldFile.unshift(city);
      play.events.push({ type: "threat-card-filed", city });
    },
  }),
  events: { "threat-card-filed": "public" },
};
