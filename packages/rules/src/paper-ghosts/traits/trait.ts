import { refuse } from "../../engine/refusal.ts";
import { hasTrait } from "../../engine/state.ts";
import type { ModuleId, SeatId } from "../../engine/vocabulary.ts";
import type { Figure, Quirk } from "../adjust.ts";
import type { GhostModule, GhostPlay } from "../state.ts";

declare module "../../engine/vocabulary.ts" {
  interface Events {
    "action-refunded": { seat: SeatId; by: ModuleId };
  }
}

export function adjusting(id: ModuleId, figure: Figure, by: number): GhostModule {
  return {
    id,
    hooks: { adjusts: ({ now }, seat, asked) => (asked === figure && hasTrait(now, seat, id) ? by : 0) },
  };
}

export function withQuirk(id: ModuleId, quirk: Quirk): GhostModule {
  return { id, hooks: { hasQuirk: ({ now }, seat, asked) => asked === quirk && hasTrait(now, seat, id) } };
}

export function withLargerHand(id: ModuleId, by: number): GhostModule {
  return {
    id,
    hooks: { handLimit: (limit, { now }, seat) => (hasTrait(now, seat, id) ? limit + by : limit) },
  };
}

export function givingAnyCity(id: ModuleId): GhostModule {
  return { id, hooks: { givesAnyCity: ({ now }, seat) => hasTrait(now, seat, id) } };
}

/** A drawback that closes one way of travelling. */
export function barring(id: ModuleId, how: string, message: string): GhostModule {
  const refusal = refuse("liability", message);
  return {
    id,
    hooks: {
      barsJourney: ({ now }, journey) =>
        journey.how === how && hasTrait(now, journey.pawn, id) ? refusal : undefined,
    },
  };
}

function refundOnce(play: GhostPlay, seat: SeatId, id: ModuleId): void {
  const { now } = play;
  if (!hasTrait(now, seat, id) || now.used.includes(id)) return;
  now.used.push(id);
  now.actionsLeft += 1;
  play.events.push({ type: "action-refunded", seat, by: id });
}

/** Once a turn, the deed gives back the action that it took. A journey is named by its command. */
export function refunding(
  id: ModuleId,
  deed: "teamDriven" | "safehouseBuilt" | { journey: string },
): GhostModule {
  const events = { "action-refunded": "public" } as const;
  if (typeof deed === "string") {
    return { id, events, hooks: { [deed]: (play: GhostPlay, seat: SeatId) => refundOnce(play, seat, id) } };
  }
  return {
    id,
    events,
    hooks: {
      arrived(play, { how, by }) {
        if (how === deed.journey) refundOnce(play, by, id);
      },
    },
  };
}
