import { z } from "zod";
import { GameId, Id, Person, Timestamp, Token } from "./basics.ts";
import { BOT_LEVELS } from "./limits.ts";
import { Motion } from "./motion.ts";

export const TableOptions = z.strictObject({
  epidemics: z.literal([4, 5, 6]),
  /** `null` leaves it to the game's rules. */
  hands: z.enum(["open", "private"]).nullable(),
  odds: z.boolean(),
  hints: z.boolean(),
  /** Anyone may find and watch the table. */
  listed: z.boolean(),
  /** Spectators may write in their chat. */
  spectatorChat: z.boolean(),
  /** How long a window's countdown lasts (R45). */
  windowSeconds: z.int().min(1).max(60),
  /** By correspondence there are no countdowns. */
  pace: z.enum(["live", "correspondence"]),
});
export type TableOptions = z.infer<typeof TableOptions>;

export const BotLevel = z.enum(BOT_LEVELS);
export type BotLevel = z.infer<typeof BotLevel>;

/** A seat with neither a person nor a bot is empty. With both, the bot stands in for the person. */
export const TableSeat = z.object({
  person: Person.nullable(),
  bot: BotLevel.nullable(),
  /** Who plays the seat while it is lent. */
  standIn: Person.nullable(),
  /** Its owner lets the others vote it to a person. */
  lendable: z.boolean(),
  /** The character asked for in the waiting room; `null` is dealt one at random. */
  character: Id.nullable(),
});
export type TableSeat = z.infer<typeof TableSeat>;

/** A `player` may take seats; a `watcher` may not. */
export const Role = z.enum(["player", "watcher"]);
export type Role = z.infer<typeof Role>;

export const Member = Person.extend({ role: Role });
export type Member = z.infer<typeof Member>;

/** The tokens of the current links. The client's page for one is `/join/<token>`. */
export const Invitations = z.object({ play: Token.nullable(), watch: Token.nullable() });
export type Invitations = z.infer<typeof Invitations>;

export const InvitationKind = z.enum(["play", "watch"]);
export type InvitationKind = z.infer<typeof InvitationKind>;

/** What a table or a campaign has for you, in your own lists. */
export const OwnPlace = z.object({
  archived: z.boolean(),
  /** An open vote lacks your answer, or is about you. */
  voteForYou: z.boolean(),
  deposed: z.boolean(),
});

export const TableStatus = z.enum(["waiting", "playing", "over"]);
export type TableStatus = z.infer<typeof TableStatus>;

/** The cards to come are those that came in the finished game, or are shuffled anew as far as nobody knew them. */
export const Future = z.enum(["same", "fresh"]);
export type Future = z.infer<typeof Future>;

/** How a game begins, where that is not with a new shuffle. */
export const Opening = z.discriminatedUnion("kind", [
  /** With the daily deal of the day on which it starts. */
  z.object({ kind: z.literal("daily") }),
  /** With the deal of an earlier game, as its link gives it. */
  z.object({ kind: z.literal("link") }),
  /** At a moment of a finished game, whose characters it keeps. */
  z.object({ kind: z.literal("moment"), turn: z.int(), future: Future, characters: z.array(Id) }),
]);
export type Opening = z.infer<typeof Opening>;

export const TableSummary = z.object({
  /** Also boardgame.io's `matchID`. */
  id: Id,
  game: GameId,
  name: z.string(),
  status: TableStatus,
  host: Person,
  seats: z.array(TableSeat),
  options: TableOptions,
  campaignId: Id.nullable(),
  opening: Opening.nullable(),
  result: z.object({ outcome: z.string(), reason: z.string() }).nullable(),
  updatedAt: Timestamp,
});
export type TableSummary = z.infer<typeof TableSummary>;

/** A table, as one viewer knows it. */
export const Table = TableSummary.extend({
  you: z.object({
    personId: Id.nullable(),
    role: Role,
    host: z.boolean(),
    seats: z.array(z.int()),
  }),
  members: z.array(Member),
  /** Empty but for the host. */
  banned: z.array(Person),
  /** Both `null` for a watcher. In a campaign, the link to play is the campaign's own. */
  invitations: Invitations,
  /** The table that this one's rematch is played at. */
  rematchId: Id.nullable(),
  motion: Motion.nullable(),
  /** The vote that is open in this table's campaign. `null` but for the campaign's players. */
  campaignMotion: Motion.nullable(),
  /** You were voted out as host, and have not yet acknowledged it. */
  deposed: z.boolean(),
  pausedBy: Person.nullable(),
});
export type Table = z.infer<typeof Table>;
