import type { View } from "@feverline/rules/engine/state";
import type { GameEvent } from "@feverline/rules/engine/vocabulary";
import { z } from "zod";
import { StateId, Timestamp } from "./basics.ts";

/** RFC 6902, as far as the server uses it. */
export const PatchOperation = z.union([
  z.object({ op: z.literal("add"), path: z.string(), value: z.unknown() }),
  z.object({ op: z.literal("replace"), path: z.string(), value: z.unknown() }),
  z.object({ op: z.literal("remove"), path: z.string() }),
]);
export type PatchOperation = z.infer<typeof PatchOperation>;

export const GameView = z.custom<View>().meta({ description: "The game, as the viewer may know it" });
export const GameEvents = z.array(z.custom<GameEvent>()).meta({ description: "What happened, in order" });

/** `name` is `null` for a bot, and for someone who is no longer a member. */
export const SeatRunner = z.object({ name: z.string().nullable(), bot: z.boolean() });
export type SeatRunner = z.infer<typeof SeatRunner>;

/** What one command led to. State 0 is the setup. */
export const LogEntry = z.object({
  stateID: StateId,
  at: Timestamp,
  events: GameEvents,
  runners: z.array(SeatRunner).optional().meta({ description: "Who ran each seat, where a turn begins" }),
});
export type LogEntry = z.infer<typeof LogEntry>;

/** `more` means that the page was full: ask again from the next state id. */
export const Log = z.object({ entries: z.array(LogEntry), more: z.boolean() });
export type Log = z.infer<typeof Log>;

export const Frame = LogEntry.extend({ patch: z.array(PatchOperation) });
export type Frame = z.infer<typeof Frame>;

/** `view` is the first frame's view. Each frame's `patch` turns the view before it into its own. */
export const History = z.object({ view: GameView, frames: z.array(Frame), more: z.boolean() });
export type History = z.infer<typeof History>;
