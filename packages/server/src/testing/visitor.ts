import { randomUUID } from "node:crypto";
import { type Api, createApi } from "@feverline/protocol/api";
import { toPatch } from "@feverline/protocol/delta";
import type { PatchOperation } from "@feverline/protocol/history";
import type { Answer, SyncedState } from "@feverline/protocol/socket";
import type { Table } from "@feverline/protocol/table";
import type { View } from "@feverline/rules/engine/state";
import jsonPatch from "fast-json-patch";
import { io, type Socket } from "socket.io-client";

/** A browser: a cookie jar, the API and sockets. `url` may be changed, to follow a restarted server. */
export class Visitor {
  cookie = "";
  id = "";
  /** As the browser does; otherwise as boardgame.io's client. */
  delta = false;
  readonly api: Api;
  readonly connections: Connection[] = [];

  constructor(public url: string) {
    this.api = createApi(async (path, init) => {
      const response = await fetch(this.url + path, {
        ...init,
        headers: { ...init.headers, cookie: this.cookie },
      });
      this.cookie = response.headers.getSetCookie()[0]?.split(";")[0] ?? this.cookie;
      return response;
    });
  }

  async named(name: string): Promise<this> {
    this.id = (await this.api("setName", { name })).person.id;
    return this;
  }

  connect(namespace = "rapid-response", headers: Record<string, string> = {}): Connection {
    const extraHeaders = { cookie: this.cookie, ...headers };
    const options = {
      transports: ["websocket"],
      forceNew: true,
      reconnection: false,
      extraHeaders,
      auth: { delta: this.delta },
    };
    const connection = new Connection(io(`${this.url}/${namespace}`, options));
    this.connections.push(connection);
    return connection;
  }

  async follow(table: Pick<Table, "id" | "game">, credentials: string | null = null): Promise<Connection> {
    const connection = this.connect(table.game);
    const answer = await connection.send("sync", table.id, null, credentials);
    if (!answer.ok) throw Object.assign(new Error(answer.error.message), answer.error);
    return connection;
  }

  leave(): void {
    for (const { socket } of this.connections.splice(0)) socket.close();
  }
}

/** A socket that keeps the state as a client would, and all that it was sent. */
export class Connection {
  readonly received: [name: string, ...args: unknown[]][] = [];
  state!: SyncedState;
  table!: Table;

  constructor(readonly socket: Socket) {
    socket.onAny((name, ...args) => this.received.push([name, ...structuredClone(args)]));
    socket.on("table", (_id, table) => {
      this.table = table;
    });
    socket.on("sync", (_id, { state }) => {
      this.state = state;
    });
    socket.on("patch", (_id, base, _next, patch) => this.apply(base, patch));
    socket.on("delta", (base, next, changes, events) => this.apply(base, toPatch(next, changes, events)));
  }

  private apply(base: number, patch: PatchOperation[]): void {
    if (base !== this.state._stateID) throw new Error(`A patch of ${base} came at ${this.state._stateID}`);
    this.state = jsonPatch.applyPatch(this.state, patch, true, false).newDocument;
  }

  get view(): View {
    return this.state.G.view;
  }

  get stateId(): number {
    return this.state._stateID;
  }

  /** The last argument of each message of this name. */
  heard(name: string): unknown[] {
    return this.received.filter((message) => message[0] === name).map((message) => message.at(-1));
  }

  send(name: string, ...args: unknown[]): Promise<Answer> {
    return this.socket.emitWithAck(name, ...args);
  }

  command(
    seat: number,
    command: object,
    { id = randomUUID() as string, stateId = this.stateId } = {},
  ): Promise<Answer> {
    const action = { type: "MAKE_MOVE", payload: { type: "command", args: [command, id] } };
    return this.send("update", action, stateId, this.table.id, String(seat));
  }

  async play(seat: number, command: object): Promise<void> {
    const answer = await this.command(seat, command);
    if (!answer.ok) throw new Error(`${JSON.stringify(command)} was refused: ${answer.error.message}`);
  }

  /** Resolves once the condition holds, which is checked after every message. */
  until(condition: () => unknown): Promise<void> {
    return new Promise((resolve) => {
      const check = (): void => {
        if (!condition()) return;
        this.socket.offAny(later);
        resolve();
      };
      const later = (): void => queueMicrotask(check);
      this.socket.onAny(later);
      check();
    });
  }

  reach(stateId: number): Promise<void> {
    return this.until(() => this.state?._stateID >= stateId);
  }

  /** Resolves once all that the server had sent this socket has arrived. */
  async settle(): Promise<void> {
    await this.send("no-such-message");
  }
}
