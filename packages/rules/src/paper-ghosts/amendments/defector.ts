import { type Refusal, refuse } from "../../engine/refusal.ts";
import type { CityId } from "../../engine/vocabulary.ts";
import { action } from "../../play/action.ts";
import { cityOf, movePawn, neighboursOf } from "../../play/pawns.ts";
import { countDeed, openTask, settleObjective } from "../objectives.ts";
import { hasPiece, movePiece, PIECE_EVENTS, placePiece, removePiece } from "../pieces.ts";
import type { GhostLook, GhostModule } from "../state.ts";

declare module "../../engine/vocabulary.ts" {
  interface Commands {
    escort: { to: CityId };
  }
}

function checkEscort(look: GhostLook, { to }: { to: CityId }): Refusal | undefined {
  const from = cityOf(look, look.seat);
  if (!hasPiece(look.now, "defector", from))
    return refuse("no-defector", "The defector is not in your city.");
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
      if (start !== undefined) placePiece(play, "defector", start);
    },
    watchers: (count, { now }, city) => (hasPiece(now, "defector", city) ? count + 1 : count),
    incidentHappened(play, city) {
      const objective = openTask(play.now, "escort");
      if (!hasPiece(play.now, "defector", city) || !objective || play.now.safehouses.includes(city)) return;
      removePiece(play, "defector", city, "incident");
      settleObjective(play, objective, "failed");
    },
  },
  commands: {
    escort: action("escort", {
      args: { to: "city" },
      forms: (look) => neighboursOf(look, cityOf(look, look.seat)).map((to) => ({ to })),
      check: checkEscort,
      run(play, seat, { to }) {
        const from = cityOf(play, seat);
        play.now.used.push("escort");
        movePawn(play, "escort", seat, seat, to);
        movePiece(play, "defector", from, to);
        if (openTask(play.now, "escort")?.task?.cities.at(-1) !== to) return;
        removePiece(play, "defector", to, "escort");
        countDeed(play, "escort", to);
      },
    }),
  },
  events: PIECE_EVENTS,
};
