import { z } from "zod";
import { Id, Person, Timestamp } from "./basics.ts";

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

/** A day of the daily deal, as 2027-01-31. */
export const Day = z.iso.date("is not a date such as 2027-01-31");

/** What a table says of its deal. */
export const TableDeal = z.object({
  /** Its players who had seen the deal at another table. Before the start, those who are seated now. */
  seenBy: z.array(Person.extend({ how: Sighting })),
  /** `null` but at a table of the daily deal. Before the start, it is as it would be if the game started now. */
  daily: z.object({ day: Day, ranked: z.boolean() }).nullable(),
});
export type TableDeal = z.infer<typeof TableDeal>;

export const DailyEntry = z.object({
  /** Equal scores share a place. `expert` has none. */
  place: z.int().nullable(),
  score: Score,
  withBots: z.boolean(),
  /** Its people, if you have finished that day's deal. `null` is someone who would rather not be named. */
  names: z.array(z.string().nullable()),
  /** For its replay, if you may see every one of its names. */
  tableId: Id.nullable(),
  yours: z.boolean(),
});
export type DailyEntry = z.infer<typeof DailyEntry>;

/** The games with one number of seats, which is what makes their hands the same. */
export const DailyRanking = z.object({
  seats: z.int(),
  /** The best first, with `expert`'s game among them once it has been played. The best 50, and yours. */
  entries: z.array(DailyEntry),
  /** For the deal's link, once the deal is no longer a secret. */
  code: z.string().nullable(),
});
export type DailyRanking = z.infer<typeof DailyRanking>;

export const Daily = z.object({
  day: Day,
  endsAt: Timestamp,
  today: Day,
  /** The nearest days before and after on which someone played. */
  earlier: Day.nullable(),
  later: Day.nullable(),
  /** How many ranked games have ended, and how many are in play. */
  finished: z.int(),
  playing: z.int(),
  /** Your first game of this deal. If you have `left` its table, or were removed, it is still your first. */
  yours: z
    .object({ tableId: Id, over: z.boolean(), left: z.boolean(), ranked: z.boolean(), named: z.boolean() })
    .nullable(),
  /** `null` while the deal is a secret and you have not finished it. */
  rankings: z.array(DailyRanking).nullable(),
});
export type Daily = z.infer<typeof Daily>;
