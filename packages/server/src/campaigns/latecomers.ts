import type { Person } from "@feverline/protocol/basics";
import { isUndealt, whyNoLateSeat, whySeatStays } from "@feverline/rules/campaign/late-seat";
import { SPECTATOR, type View } from "@feverline/rules/engine/state";
import { type Command, SERVER } from "@feverline/rules/engine/vocabulary";
import { problem } from "../basics/problems.ts";
import { rateLimit } from "../basics/rate-limit.ts";
import { changeTable, lockTable, showTable } from "../groups/edit-table.ts";
import { habitsAt } from "../groups/habits.ts";
import { signedIn } from "../http/api.ts";
import type { Room } from "../rooms/room.ts";
import { submit, submitAsServer } from "../rooms/submit.ts";
import type { Feature, Services } from "../services.ts";
import type { Db } from "../storage/schema.ts";
import { accessTo, requirePlayer, requirePlaying, seatIn } from "../tables/access.ts";
import { EMPTY_SEAT, isEmpty, type SeatRecord, saveSeats, type TableRecord } from "../tables/record.ts";
import { requireGone } from "./absence.ts";

const CHANGES_PER_MINUTE = 30;

/** Whom each `add-seat` is for. The game is not told, and the lobby must be in the same transaction. */
const sitters = new WeakMap<Command, SeatRecord>();

/** C6: people sit down and leave until the deal. The game and the lobby change in one transaction. */
export function latecomers(services: Services): Feature {
  const spend = rateLimit(CHANGES_PER_MINUTE, 60);
  return {
    observer: {
      committing: ({ command, table: { id } }) => {
        if (command.do === "drop-seat")
          return async (trx) => drop(trx, await lockTable(trx, id), command.seat);
        if (command.do !== "add-seat") return undefined;
        const sitter = sitters.get(command) ?? EMPTY_SEAT;
        return async (trx) => saveSeats(trx, id, [...(await lockTable(trx, id)).seats, sitter]);
      },
    },
    routes: {
      addSeat: async ({ tableId, another, bot }, caller) => {
        const person = signedIn(caller);
        await spend(person.id);
        const sitter = bot ? { ...EMPTY_SEAT, bot } : { ...EMPTY_SEAT, person };
        await sitDown(services, tableId, person, (room) => {
          requireCampaignGame(room.table);
          return bot || another || !isSeated(room.table, person) ? sitter : undefined;
        });
        return showTable(services.db, tableId, person.id);
      },

      removeSeat: async ({ tableId, seat, personId }, caller) => {
        const person = signedIn(caller);
        await spend(person.id);
        const leaving = await services.rooms.run(tableId, (room) =>
          tryDropping(services, room, person, { seat, personId }),
        );
        await changeTable(services, tableId, async (trx, table) => {
          if (leaving && table.seats[seat]?.person?.id === leaving.person?.id)
            await seatAnew(trx, table, table.seats.with(seat, EMPTY_SEAT));
        });
        return showTable(services.db, tableId, person.id);
      },
    },
  };
}

/** For someone who wants to play, and will watch if it is too late. */
export function sitDownIfRoom(services: Services, tableId: string, person: Person): Promise<void> {
  return sitDown(services, tableId, person, (room) => {
    const view = room.match && publicView(room);
    if (!view || !isUndealt(view) || isSeated(room.table, person)) return undefined;
    return room.table.seats.some(isEmpty) || !whyNoLateSeat(view) ? { ...EMPTY_SEAT, person } : undefined;
  });
}

function seatsChanged(): Error {
  return problem("conflict", "The seats have just changed. Look again.");
}

function isSeated({ seats }: TableRecord, { id }: Person): boolean {
  return seats.some((seat) => seat.person?.id === id);
}

function publicView({ game, match }: Room): View {
  if (!match) throw problem("conflict", "The game has not started.");
  return game.engine.view(match.state, SPECTATOR);
}

function requireCampaignGame(table: TableRecord): void {
  requirePlaying(table);
  if (!table.campaignId) throw problem("conflict", "This game was dealt when it started.");
}

/** Whoever `sitterFor` gives takes an empty seat, or else a new one. */
async function sitDown(
  services: Services,
  tableId: string,
  person: Person,
  sitterFor: (room: Room) => SeatRecord | undefined,
): Promise<void> {
  const vacancy = await services.rooms.run(tableId, async (room) => {
    await room.refresh();
    const { table } = room;
    requirePlayer(accessTo(table, { personId: person.id }));
    const sitter = sitterFor(room);
    if (!sitter) return undefined;
    const seat = table.seats.findIndex(isEmpty);
    const seats = seat < 0 ? [...table.seats, sitter] : table.seats.with(seat, sitter);
    const habits = (await habitsAt(services.db, services.games, { ...table, seats })).at(seat) ?? [];
    if (seat >= 0) {
      if (room.match?.state.lineUp) await submitAsServer(room, { do: "refill-seat", seat, habits });
      return { seat, sitter };
    }
    const command: Command = { do: "add-seat", habits };
    sitters.set(command, sitter);
    await submitAsServer(room, command);
    return undefined;
  });
  await changeTable(services, tableId, async (trx, table) => {
    if (!vacancy) return;
    const there = seatIn(table, vacancy.seat);
    if (isEmpty(there)) await saveSeats(trx, tableId, table.seats.with(vacancy.seat, vacancy.sitter));
    else if (there.person?.id !== person.id) throw problem("seat-taken", "Someone else has that seat.");
  });
}

/** Gives the seat back if it has to stay, and can only be emptied. */
async function tryDropping(
  services: Services,
  room: Room,
  person: Person,
  { seat, personId }: { seat: number; personId: string | null },
): Promise<SeatRecord | undefined> {
  await room.refresh();
  const { table } = room;
  requirePlayer(accessTo(table, { personId: person.id }));
  requireCampaignGame(table);
  const view = publicView(room);
  if (!isUndealt(view)) throw problem("conflict", "The cards have been dealt. Lend the seat instead.");
  const leaving = seatIn(table, seat);
  if ((leaving.person?.id ?? null) !== personId) throw seatsChanged();
  if (leaving.person && leaving.person.id !== person.id)
    await requireGone(services, table, leaving.person.id);
  // A program knows its seat by number, and bots that are left to themselves would play the month.
  const movesProgram = table.seats.slice(seat + 1).some(({ tokenHash }) => tokenHash);
  const leavesBots = table.seats.toSpliced(seat, 1).every((other) => other.bot && !other.person);
  if (whySeatStays(view, seat) || movesProgram || leavesBots) return leaving;
  await submit(room, {
    seat: SERVER,
    command: { do: "drop-seat", seat },
    authorise() {
      if (room.table.revision !== table.revision) throw seatsChanged();
    },
  });
  return undefined;
}

/** A vote on a seat, and a route that a seat has proposed, would pass to its neighbour. */
async function drop(trx: Db, table: TableRecord, seat: number): Promise<void> {
  await seatAnew(trx, table, table.seats.toSpliced(seat, 1));
  await trx.deleteFrom("signals").where("table_id", "=", table.id).execute();
  if (table.motion?.kind === "seat")
    await trx.updateTable("tables").set({ motion: null }).where("id", "=", table.id).execute();
}

/** The host breaks ties, so one who has left the game hands over to someone in it. */
async function seatAnew(trx: Db, table: TableRecord, seats: SeatRecord[]): Promise<void> {
  await saveSeats(trx, table.id, seats);
  const heir = seats.find(({ person }) => person)?.person;
  if (heir && !isSeated({ ...table, seats }, table.host))
    await trx.updateTable("tables").set({ host_id: heir.id }).where("id", "=", table.id).execute();
}
