import { problem } from "../basics/problems.ts";
import { hashToken, newToken } from "../basics/tokens.ts";
import { type Edit, editAndShow, editTable } from "../groups/edit-table.ts";
import type { Feature, Services } from "../services.ts";
import {
  requireHost,
  requirePlayer,
  requireSeat,
  requireUnfinished,
  requireWaiting,
  seatIn,
} from "../tables/access.ts";
import { EMPTY_SEAT, isEmpty, type SeatRecord, saveSeats } from "../tables/record.ts";

export function seats(services: Services): Feature {
  return {
    routes: {
      takeSeat: ({ tableId, seat }, caller) =>
        editAndShow(services, caller, tableId, async (edit) => {
          requirePlayer(edit.access);
          requireUnfinished(edit.table);
          if (edit.access.seats.includes(seat)) return;
          if (!isEmpty(seatIn(edit.table, seat))) throw problem("seat-taken", "Someone else has that seat.");
          await changeSeat(edit, seat, { person: edit.person });
        }),

      vacateSeat: ({ tableId, seat }, caller) =>
        editAndShow(services, caller, tableId, (edit) => {
          requireUnfinished(edit.table);
          requireSay(edit, seat);
          return changeSeat(edit, seat, EMPTY_SEAT);
        }),

      seatBot: ({ tableId, seat, level }, caller) =>
        editAndShow(services, caller, tableId, (edit) => {
          requireUnfinished(edit.table);
          requirePlayer(edit.access);
          if (seatIn(edit.table, seat).person) requireUnlent(edit, seat);
          return changeSeat(edit, seat, { person: null, tokenHash: null, bot: level });
        }),

      chooseCharacter: ({ tableId, seat, character }, caller) =>
        editAndShow(services, caller, tableId, (edit) => {
          requireWaiting(edit.table);
          requireSay(edit, seat);
          if (edit.table.opening?.kind === "moment") {
            throw problem("conflict", "This game goes on with the characters that it had.");
          }
          if (character !== null) requireFree(services, edit, seat, character);
          return changeSeat(edit, seat, { character });
        }),

      reorderSeats: ({ tableId, order }, caller) =>
        editAndShow(services, caller, tableId, ({ trx, table, access }) => {
          requireHost(access);
          requireWaiting(table);
          if (order.length !== table.seats.length || new Set(order).size !== order.length) {
            throw problem("malformed", "The order must list each seat once.");
          }
          const reordered = order.map((seat) => seatIn(table, seat));
          return saveSeats(trx, tableId, reordered);
        }),

      issueSeatToken: ({ tableId, seat }, caller) =>
        editTable(services, caller, tableId, async (edit) => {
          requireSeat(edit.access, seat);
          const credentials = newToken();
          await changeSeat(edit, seat, { tokenHash: hashToken(credentials) });
          return { credentials };
        }),

      revokeSeatToken: ({ tableId, seat }, caller) =>
        editTable(services, caller, tableId, async (edit) => {
          requireSeat(edit.access, seat);
          await changeSeat(edit, seat, { tokenHash: null });
          return {};
        }),
    },
  };
}

function changeSeat({ trx, table }: Edit, seat: number, changes: Partial<SeatRecord>): Promise<void> {
  return saveSeats(trx, table.id, table.seats.with(seat, { ...seatIn(table, seat), ...changes }));
}

/** Any player has a say over a seat that is nobody's, and before the start the host has one over all. */
function requireSay(edit: Edit, seat: number): void {
  const { table, access } = edit;
  requirePlayer(access);
  const hostDecides = access.host && table.status === "waiting";
  if (seatIn(table, seat).person && !hostDecides) requireUnlent(edit, seat);
}

/** A stand-in may play a seat, but not give it away. */
function requireUnlent({ table, access }: Edit, seat: number): void {
  requireSeat(access, seat);
  if (seatIn(table, seat).standIn) throw problem("not-your-seat", "That seat is only lent to you.");
}

function requireFree({ games }: Services, { table }: Edit, seat: number, character: string): void {
  if (table.campaignId) throw problem("conflict", "In a campaign, characters are picked after the briefing.");
  if (!games.require(table.game).characters.includes(character)) {
    throw problem("malformed", "This game has no such character.");
  }
  if (table.seats.some((other, index) => index !== seat && other.character === character)) {
    throw problem("conflict", "Another seat has that character.");
  }
}
