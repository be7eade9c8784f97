import { type Refusal, refuse } from "../../engine/refusal.ts";
import type { CityId } from "../../engine/vocabulary.ts";
import { cityOf, movePawn, neighboursOf } from "../../play/pawns.ts";
import { advanceTask, openTask, settleObjective } from "../objectives.ts";
import type { GhostLook, GhostModule, Token } from "../state.ts";
import { moveToken, placeToken, removeToken, TOKEN_EVENTS, tokenAt } from "../tokens.ts";
import { action } from "./action.ts";

declare module "../../engine/vocabulary.ts" {
  interface Commands {
    escort: { to: CityId };
  }
}

function checkEscort(look: GhostLook, { to }: { to: CityId }): Refusal | undefined {
  const from = cityOf(look, look.seat);
  if (!tokenAt(look.now, "defector", from)) return refuse("no-defector", "The defector is not in your city.");
  if (look.now.used.includes("escort"))
    return refuse("once-a-turn", "The defector has to rest until the next turn.");
  return neighboursOf(look, from).includes(to)
    ? undefined
    : refuse("no-route", "The defector travels by one route.");
}

/** An `escort` task's cities are where the defector waits, and where they will be safe. */
export const defector: GhostModule = {
  id: "defector",
  hooks: {
    setUp(play) {
      const start = openTask(play.now, "escort")?.task?.cities[0];
      if (start !== undefined) placeToken(play, "defector", start);
    },
    watchers: (count, { now }, city) => (tokenAt(now, "defector", city) ? count + 1 : count),
    incidentHappened(play, city) {
      const token = tokenAt(play.now, "defector", city);
      const objective = openTask(play.now, "escort");
      if (!token || !objective || play.now.safehouses.includes(city)) return;
      removeToken(play, token, "incident");
      settleObjective(play, objective, "failed");
    },
  },
  commands: {
    escort: action("escort", {
      args: { to: "city" },
      forms: (look) => neighboursOf(look, cityOf(look, look.seat)).map((to) => ({ to })),
      check: checkEscort,
      run(play, seat, { to }) {
        const token = tokenAt(play.now, "defector", cityOf(play, seat)) as Token;
        play.now.used.push("escort");
        movePawn(play, "escort", seat, seat, to);
        moveToken(play, token, to);
        if (openTask(play.now, "escort")?.task?.cities.at(-1) !== to) return;
        removeToken(play, token, "escort");
        advanceTask(play, "escort", to);
      },
    }),
  },
  events: TOKEN_EVENTS,
};
