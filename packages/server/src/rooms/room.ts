import { type Problem, ProblemError } from "@feverline/protocol/errors";
import type { ServerArgs, ServerEvents, ServerMessageName } from "@feverline/protocol/socket";
import type { GameEvent } from "@feverline/rules/engine/vocabulary";
import { sql } from "kysely";
import type { Logger } from "pino";
import type { Server } from "socket.io";
import { equal } from "../basics/diff.ts";
import { toProblem } from "../basics/problems.ts";
import type { Batches } from "../matches/batches.ts";
import type { Games, HostedGame } from "../matches/games.ts";
import type { Match } from "../matches/match.ts";
import { type Commit, commit, loadMatch } from "../matches/store.ts";
import type { Database } from "../storage/database.ts";
import type { Db } from "../storage/schema.ts";
import { accessToMatch, holderOf, type Identity, seatsOf } from "../tables/access.ts";
import { describe, looksTheSame } from "../tables/describe.ts";
import { loadTables, noSuchTable, type TableRecord } from "../tables/record.ts";
import { admitToGame } from "../tables/sightings.ts";
import { Audiences, type GameNamespace } from "./audiences.ts";
import type { Follower, GameSocket } from "./follower.ts";
import type { RoomObserver } from "./observer.ts";

export interface RoomServices {
  database: Database;
  batches: Batches;
  games: Games;
  io: Server;
  log: Logger;
}

/**
 * One node's memory of a table, with the sockets that follow it. The database stays the authority. Whatever here
 * is asynchronous must be called from the table's queue: see `Rooms`.
 */
export class Room {
  readonly id: string;
  readonly db: Db;
  readonly game: HostedGame;
  readonly followers = new Map<GameSocket, Follower>();
  match: Match | undefined;
  /** The table was deleted. */
  gone = false;
  private events: readonly GameEvent[] = [];
  private readonly namespace: GameNamespace;
  private readonly audiences: Audiences;

  constructor(
    public table: TableRecord,
    private readonly services: RoomServices,
    private readonly observers: readonly RoomObserver[],
  ) {
    this.id = table.id;
    this.db = services.database.db;
    this.game = services.games.require(table.game);
    this.namespace = services.io.of(`/${table.game}`);
    this.audiences = new Audiences(this.id, this.game, this.namespace);
  }

  /** Catches up with the database, tells the sockets, and says whether there was anything new. */
  async refresh(): Promise<boolean> {
    // The seats are read last, so that a view is never newer than the seats it is built for.
    const next = await loadMatch(this.db, this.id, this.match?.stateId);
    const head = await this.db
      .selectFrom("tables")
      .select("revision")
      .where("id", "=", this.id)
      .executeTakeFirst();
    if (!head) throw this.vanish();
    const revised = head.revision !== this.table.revision;
    const [table] = revised ? await loadTables(this.db, sql`t.id = ${this.id}`, 1) : [];
    if (revised && !table) throw this.vanish();
    if (!table && !next) return false;

    const starts = next !== undefined && !this.match;
    if (starts || (table && this.match)) await this.admitAnew(table ?? this.table, starts);
    const moved = table ? this.reseat(table) : [];
    if (next) this.advance(next.match, next.events);
    const welcomed = starts ? [...this.followers.values()] : moved;
    for (const follower of welcomed) this.sendState(follower);
    this.notify((observer) => observer.changed?.(this));
    await Promise.all(moved.map((follower) => this.welcome(follower)));
    return true;
  }

  /** Stores a command and then tells the sockets, unless the room was behind the database. */
  async commit(change: Commit): Promise<boolean> {
    const steps = this.observers.flatMap((observer) => observer.committing?.(change) ?? []);
    if (!(await commit(this.db, this.services.batches, change, steps))) return false;
    this.services.database.bus.publish("state", this.id);
    // Once a seat has gone the later ones have new numbers, which the followers need before their next view.
    if (change.after.state.seats.length < change.before.state.seats.length) await this.refresh();
    else this.advance(change.after, change.events);
    this.notify((observer) => observer.committed?.(this, change));
    this.notify((observer) => observer.changed?.(this));
    return true;
  }

  async follow(socket: GameSocket, identity: Identity): Promise<void> {
    const follower = { socket, identity, access: accessToMatch(this.table, identity) };
    if (this.match) await admitToGame(this.db, this.table, follower.access.personId ?? undefined);
    if (socket.disconnected) return;
    this.unfollow(socket);
    this.followers.set(socket, follower);
    socket.data.tableId = this.id;
    void socket.join(this.id);
    socket.emit("table", this.id, describe(this.table, follower.access));
    this.sendState(follower);
    await this.welcome(follower);
  }

  unfollow(socket: GameSocket): void {
    const follower = this.followers.get(socket);
    if (!follower) return;
    this.followers.delete(socket);
    this.audiences.remove(socket);
    void socket.leave(this.id);
    this.notify((observer) => observer.left?.(this, follower));
  }

  dismiss(socket: GameSocket, reason: Problem): void {
    this.unfollow(socket);
    socket.emit("dismissed", this.id, reason);
  }

  broadcast<K extends ServerMessageName>(name: K, ...args: ServerArgs<K>): void {
    this.namespace.to(this.id).emit(name, ...(args as Parameters<ServerEvents[K]>));
  }

  close(): void {
    this.notify((observer) => observer.closed?.(this));
  }

  /** Those who are about to see the game for the first time, or to play in it. Whoever may not is dismissed. */
  private async admitAnew(table: TableRecord, starts: boolean): Promise<void> {
    for (const { socket, access } of [...this.followers.values()]) {
      const personId = access.personId ?? undefined;
      const sitsDown = personId && access.seats.length === 0 && seatsOf(table, personId).length > 0;
      if (!starts && !sitsDown) continue;
      await admitToGame(this.db, table, personId).catch((error: unknown) => {
        if (!(error instanceof ProblemError)) throw error;
        this.dismiss(socket, toProblem(error, this.services.log));
      });
    }
  }

  /** Takes up a changed table. Gives the followers whose place has changed, who are then in no audience. */
  private reseat(table: TableRecord): Follower[] {
    // A crowd arriving by a link would otherwise be sent the table once for each of its members.
    const newsToWatchers = !looksTheSame(this.table, table);
    this.table = table;
    const moved: Follower[] = [];
    for (const follower of this.followers.values()) {
      const { socket, identity, access: before } = follower;
      try {
        follower.access = accessToMatch(table, identity);
      } catch (error) {
        this.dismiss(socket, toProblem(error, this.services.log));
        continue;
      }
      const { role, seats, member } = follower.access;
      if (newsToWatchers || role === "player" || !equal(before, follower.access)) {
        socket.emit("table", this.id, describe(table, follower.access));
      }
      if (role === before.role && member === before.member && equal(seats, before.seats)) continue;
      this.audiences.remove(socket);
      moved.push(follower);
    }
    if (newsToWatchers) this.broadcast("matchData", this.id, this.matchData());
    return moved;
  }

  private advance(match: Match, events: readonly GameEvent[]): void {
    const before = this.match;
    this.match = match;
    this.events = events;
    if (before) this.audiences.advance(before.stateId, match, events);
  }

  private sendState({ socket, access }: Follower): void {
    if (!this.match) return;
    const state = this.audiences.add(socket, access.seats, this.match, this.events);
    socket.emit("sync", this.id, { state, initialState: state, log: [], filteredMetadata: this.matchData() });
  }

  private matchData(): ServerArgs<"matchData">[1] {
    return this.table.seats.map((seat, id) => ({ id, name: seat.bot ? "Bot" : holderOf(seat)?.name }));
  }

  private async welcome(follower: Follower): Promise<void> {
    await Promise.all(this.observers.map((observer) => observer.welcome?.(this, follower)));
  }

  private vanish(): Error {
    const error = noSuchTable();
    this.gone = true;
    for (const socket of this.followers.keys()) this.dismiss(socket, toProblem(error, this.services.log));
    return error;
  }

  /** What has been committed stands, whatever an observer makes of it. */
  private notify(call: (observer: RoomObserver) => void): void {
    for (const observer of this.observers) {
      try {
        call(observer);
      } catch (err) {
        this.services.log.error({ err, tableId: this.id }, "a room's observer failed");
      }
    }
  }
}
