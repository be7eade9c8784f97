import { z } from "zod";
import { CommandShape, Id, SeatIndex, StateId } from "../basics.ts";
import type { Route } from "../route.ts";

const Chance = z.number().meta({ description: "Of winning, from 0 to 1" });
const Place = { turn: z.int(), seat: SeatIndex, stateID: StateId };

/** `chance` is as the turn began. With `choices` and `luck` added, it is the next turn's. */
export const ReviewedTurn = z.object({ ...Place, chance: Chance, choices: z.number(), luck: z.number() });
export type ReviewedTurn = z.infer<typeof ReviewedTurn>;

/** Both ways to play begin at `stateID`. */
export const TurningPoint = z.object({
  ...Place,
  kind: z.enum(["actions", "win", "discard", "event"]).meta({
    description:
      "A `win` was there to be taken. An `event` was for `seat` to play before the infect step, on any turn",
  }),
  played: z.object({ chance: Chance, moves: z.array(z.object({ seat: SeatIndex, command: CommandShape })) }),
  better: z.object({ chance: Chance, commands: z.array(CommandShape), reason: z.string().optional() }),
});
export type TurningPoint = z.infer<typeof TurningPoint>;

export const Review = z.object({
  verdict: z.enum([
    "won-well",
    "won-anyway",
    "unlucky",
    "mostly-unlucky",
    "long-odds",
    "drifted",
    "winnable",
    "conceded",
  ]),
  noise: z.number().meta({ description: "A smaller change in the chance may be the estimate's own error" }),
  turns: z.array(ReviewedTurn),
  turningPoints: z.array(TurningPoint),
});
export type Review = z.infer<typeof Review>;

export const ReviewProgress = z.object({
  done: z.int().meta({ description: "The turns that have been judged" }),
  total: z.int().meta({ description: "0 until the game has been read" }),
  review: Review.nullable(),
});
export type ReviewProgress = z.infer<typeof ReviewProgress>;

export const reviewRoutes = {
  getReview: {
    summary:
      "Starts the review of a finished game of Rapid Response, or says how far it has come. Ask again until `review` is there. Open to whoever may see the replay.",
    input: z.strictObject({ tableId: Id }),
    output: ReviewProgress,
  },
} satisfies Record<string, Route>;
