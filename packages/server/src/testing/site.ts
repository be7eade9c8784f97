import type { Input } from "@feverline/protocol/routes";
import type { Table } from "@feverline/protocol/table";
import { afterAll, afterEach, beforeAll } from "vitest";
import { restoreBackup } from "../archive/restore.ts";
import type { Games } from "../matches/games.ts";
import type { Minds } from "../services.ts";
import type { Settings } from "../settings.ts";
import { type RunningServer, startServer } from "../start.ts";
import type { Database } from "../storage/database.ts";
import { createTestDatabase, type TestDatabase } from "./database.ts";
import { type Connection, Visitor } from "./visitor.ts";

const TEST_SETTINGS: Partial<Settings> = {
  port: 0,
  logLevel: "silent",
  messagesPerSecond: 1e6,
  botPaceMs: 0,
  // No test may send a notice anywhere, unless it brings a receiver of its own.
  outside: { resolve: async () => [], post: () => Promise.reject(new Error("A test has no network")) },
};

export interface NodeOptions extends Partial<Settings> {
  games?: Games;
  minds?: Minds;
  /** Wraps the node's database, to make it fail or wait. */
  tamper?(database: Database): Database;
}

/** Ann hosts in seat 0, and Ben has seat 1. */
export interface Pair {
  table: Table;
  ann: Visitor;
  ben: Visitor;
}

export interface Playing extends Pair {
  /** By seat. */
  sockets: [Connection, Connection];
}

/** A database for one test file, on which each test starts the nodes that it needs. */
export class Site {
  private database!: TestDatabase;
  private nodes: RunningServer[] = [];
  private visitors: Visitor[] = [];

  constructor() {
    beforeAll(async () => {
      this.database = await createTestDatabase();
    });
    afterEach(async () => {
      for (const visitor of this.visitors.splice(0)) visitor.leave();
      for (const node of [...this.nodes]) await node.stop();
    });
    afterAll(() => this.database.drop());
  }

  async start({ games, minds, tamper, ...settings }: NodeOptions = {}): Promise<RunningServer> {
    const database = await this.database.connect();
    const injected = { database: tamper?.(database) ?? database, games, minds };
    const server = await startServer({ ...TEST_SETTINGS, ...settings }, injected).catch(async (error) => {
      await database.close();
      throw error;
    });
    const node: RunningServer = {
      ...server,
      stop: async () => {
        this.nodes = this.nodes.filter((other) => other !== node);
        await server.stop();
        await database.close();
      },
    };
    this.nodes.push(node);
    return node;
  }

  /** Stop every node first. */
  async restore(file: string, replace = true): Promise<void> {
    const database = await this.database.connect();
    await restoreBackup(database, file, replace).finally(() => database.close());
  }

  stranger({ url }: { url: string }): Visitor {
    const visitor = new Visitor(url);
    this.visitors.push(visitor);
    return visitor;
  }

  person(node: { url: string }, name: string): Promise<Visitor> {
    return this.stranger(node).named(name);
  }

  /** The same person, in a browser that reaches another node. */
  again(node: { url: string }, { cookie, id }: Visitor): Visitor {
    return Object.assign(this.stranger(node), { cookie, id });
  }

  async guest(node: { url: string }, name: string, token: string | null): Promise<Visitor> {
    const guest = await this.person(node, name);
    await guest.api("acceptInvitation", { token: token ?? "" });
    return guest;
  }

  async pair(node: { url: string }, input: Partial<Input<"createTable">> = {}): Promise<Pair> {
    const ann = await this.person(node, "Ann");
    const table = await ann.api("createTable", { game: "rapid-response", seatCount: 2, ...input });
    return { table, ann, ben: await this.guest(node, "Ben", table.invitations.play) };
  }

  async playing(node: { url: string }, options: Input<"createTable">["options"] = {}): Promise<Playing> {
    const { table, ann, ben } = await this.pair(node, { options });
    await ann.api("startTable", { tableId: table.id });
    return { table, ann, ben, sockets: [await ann.follow(table), await ben.follow(table)] };
  }
}
