import { SINGLE_GAME_IDS } from "@feverline/rules/engine/game-ids";
import { z } from "zod";
import { Done, Id, Passphrase, Person, SeatIndex, Title, Token } from "../basics.ts";
import { MAX_SEATS, MIN_SEATS } from "../limits.ts";
import type { Route } from "../route.ts";
import { BotLevel, OwnPlace, Table, TableOptions, TableSummary } from "../table.ts";

const SeatCount = z.int().min(MIN_SEATS).max(MAX_SEATS);
const AtTable = z.strictObject({ tableId: Id });
const AtSeat = AtTable.extend({ seat: z.coerce.number<number>().pipe(SeatIndex) });

export const tableRoutes = {
  createTable: {
    summary: "Opens a table with you as its host, in seat 0. A `paper-ghosts` table is the practice mission.",
    input: z.strictObject({
      game: z.enum(SINGLE_GAME_IDS),
      name: Title.optional(),
      seatCount: SeatCount.optional(),
      options: TableOptions.partial().optional(),
      passphrase: Passphrase.optional(),
    }),
    output: Table,
  },
  myTables: {
    summary: "The tables that you have joined, latest first, but for a campaign's finished games.",
    input: z.strictObject({}),
    output: z.object({
      tables: z.array(
        TableSummary.extend({
          ...OwnPlace.shape,
          waitingForYou: z.boolean(),
          /** Whom the game waits for, as far as you may know. Nobody while it is paused. */
          awaited: z.array(Person),
          paused: z.boolean(),
        }),
      ),
    }),
  },
  listedTables: {
    summary: "The unfinished tables that anyone may watch.",
    input: z.strictObject({}),
    output: z.object({ tables: z.array(TableSummary.extend({ watchers: z.int() })) }),
  },
  getTable: {
    summary: "A table that you have joined, or one that is listed or finished.",
    input: AtTable,
    output: Table,
  },
  updateTable: {
    summary:
      "Host only. The seat count, `epidemics` and `hands` are fixed once the game starts, and the last two in a campaign.",
    input: AtTable.extend({
      name: Title.optional(),
      seatCount: SeatCount.optional(),
      options: TableOptions.partial().optional(),
    }),
    output: Table,
  },
  deleteTable: {
    summary: "Host only. Closes a table whose game has not started.",
    input: AtTable,
    output: Done,
  },
  takeSeat: {
    summary: "Takes an empty seat, also in mid-game. One person may hold several.",
    input: AtSeat,
    output: Table,
  },
  vacateSeat: {
    summary: "Empties a seat: your own, a bot's or, for the host before the start, anyone's.",
    input: AtSeat,
    output: Table,
  },
  seatBot: {
    summary: "Gives a bot a seat that is empty, your own or another bot's.",
    input: AtSeat.extend({ level: BotLevel }),
    output: Table,
  },
  chooseCharacter: {
    summary: "Before the start, picks the character of your seat or a bot's. The host may pick for any seat.",
    input: AtSeat.extend({ character: Id.nullable() }),
    output: Table,
  },
  reorderSeats: {
    summary: "Host only, before the start. `order` lists the present seats in their new order.",
    input: AtTable.extend({ order: z.array(SeatIndex).max(MAX_SEATS) }),
    output: Table,
  },
  removeMember: {
    summary: "The host removes or bans someone, whose seats become empty. Anyone else may remove themselves.",
    input: AtTable.extend({ personId: Id, ban: z.boolean().optional() }),
    output: Done,
  },
  unban: {
    summary: "Host only. Lets a banned person accept an invitation again.",
    input: AtTable.extend({ personId: Id }),
    output: Table,
  },
  startTable: {
    summary: "Host only. Drops the empty seats and deals the game.",
    input: AtTable,
    output: Table,
  },
  rematch: {
    summary:
      "Opens a table with a finished game's host, people, options and webhook. If there is one already, it " +
      "gives the group's current table, and lets you back into it while your link still works. " +
      "With `sameDeal`, a new table of Rapid Response gets the same cards.",
    input: AtTable.extend({ sameDeal: z.boolean().optional() }),
    output: Table,
  },
  issueSeatToken: {
    summary:
      "A token with which a program plays your seat, as boardgame.io's `credentials`. Revokes the last.",
    input: AtSeat,
    output: z.object({ credentials: Token }),
  },
  revokeSeatToken: {
    summary: "Revokes your seat's token, on open sockets too.",
    input: AtSeat,
    output: Done,
  },
} satisfies Record<string, Route>;
