import { z } from "zod";
import { CommandShape, Id, SeatIndex, StateId } from "../basics.ts";
import { History, Log } from "../history.ts";
import type { Route } from "../route.ts";

const From = z.strictObject({ tableId: Id, from: z.coerce.number<number>().pipe(StateId).optional() });

export const Hint = z.object({ stateID: StateId, commands: z.array(CommandShape), reason: z.string() });
export type Hint = z.infer<typeof Hint>;

export const matchRoutes = {
  getLog: {
    summary:
      "The events of a game from a state id on, as far as you may know them. `as` sets your seats aside.",
    input: From.extend({ as: z.literal("spectator").optional() }),
    output: Log,
  },
  getHistory: {
    summary: "Every position of a game from a state id on, as far as you may know it.",
    input: From,
    output: History,
  },
  getReplay: {
    summary: "Every position of a finished game, with every hand. Open to anyone who has the table's id.",
    input: From,
    output: History,
  },
  acceptSpoilers: {
    summary: "Lifts the `spoiler-warning` error that a campaign's game gives to anyone outside the campaign.",
    input: z.strictObject({ tableId: Id }),
    output: z.object({}),
  },
  getHint: {
    summary: "A suggested turn for a seat of yours, worked out from that seat's view.",
    input: z.strictObject({ tableId: Id, seat: SeatIndex }),
    output: Hint,
  },
} satisfies Record<string, Route>;
