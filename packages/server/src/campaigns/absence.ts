import type { Command } from "@feverline/rules/engine/vocabulary";
import { problem } from "../basics/problems.ts";
import { attendanceAt, DAY_MS } from "../groups/attendance.ts";
import { signedIn } from "../http/api.ts";
import { keepCorrected } from "../rooms/corrections.ts";
import type { Room } from "../rooms/room.ts";
import { submitAsServer } from "../rooms/submit.ts";
import type { Feature, Services } from "../services.ts";
import { accessToMatch, holderOf, requireSeated, seatIn, seatsOf } from "../tables/access.ts";
import { isEmpty, type TableRecord } from "../tables/record.ts";

/** C7: the people present choose for the rest. An empty seat is away, and so is a stand-in bot's. */
export function absence(services: Services): Feature {
  const { rooms } = services;
  const correct = keepCorrected(rooms, correction);
  return {
    observer: { changed: correct, welcome: correct },
    routes: {
      markAway: ({ tableId, seat }, caller) =>
        rooms.run(tableId, async (room) => {
          await room.refresh();
          requireSeated(accessToMatch(room.table, { personId: signedIn(caller).id }));
          if (!awaySeats(room)) throw problem("conflict", "No campaign game is in progress here.");
          const person = holderOf(seatIn(room.table, seat));
          if (!person) return {};
          await requireGone(services, room.table, person.id);
          for (const held of seatsOf(room.table, person.id)) {
            await submitAsServer(room, { do: "attend", seat: held, away: true });
          }
          return {};
        }),
    },
  };
}

/** Nobody is passed over while they are at the table, or by correspondence within a day of it. */
export async function requireGone(services: Services, table: TableRecord, personId: string): Promise<void> {
  const attendance = await attendanceAt(services, services.db, [table.id]);
  if (attendance.isHere(personId)) throw problem("conflict", "That player is at the table.");
  if (table.options.pace === "correspondence" && attendance.goneMs(personId) < DAY_MS) {
    throw problem("conflict", "By correspondence, a player counts as away after a day.");
  }
}

function awaySeats({ match }: Room): readonly number[] | undefined {
  return match?.state.phase === "over" ? undefined : match?.state.campaign?.away;
}

function isHere(room: Room, seat: number): boolean {
  return [...room.followers.values()].some(({ access }) => access.seats.includes(seat));
}

function correction(room: Room): Command | undefined {
  const away = awaySeats(room);
  if (!away) return undefined;
  const returned = away.find((seat) => isHere(room, seat));
  if (returned !== undefined) return { do: "attend", seat: returned, away: false };
  const emptied = room.table.seats.findIndex(
    (seat, index) => (isEmpty(seat) || (seat.person && seat.bot)) && !away.includes(index),
  );
  return emptied < 0 ? undefined : { do: "attend", seat: emptied, away: true };
}
