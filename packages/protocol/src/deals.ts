import { z } from "zod";
import { Id } from "./basics.ts";

/** How someone came to see a deal. */
export const Sighting = z.enum(["played", "watched", "replayed"]);
export type Sighting = z.infer<typeof Sighting>;

/** How a game of the daily deal went. */
export const Score = z.object({
  won: z.boolean(),
  conceded: z.boolean(),
  turns: z.int(),
  cures: z.int(),
  outbreaks: z.int(),
  /** By seat. */
  characters: z.array(Id),
});
export type Score = z.infer<typeof Score>;
