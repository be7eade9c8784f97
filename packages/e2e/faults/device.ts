import { setTimeout as sleep } from "node:timers/promises";
import type { Answer, SyncedState } from "@feverline/protocol/socket";
import jsonPatch from "fast-json-patch";
import { io, type Socket } from "socket.io-client";

const RETRY_MS = 100;
const STALL_MS = 1500;
const STALLED_ASKS_MS = 15;

export interface Order {
  id: string;
  seat: number;
  command: object;
  stateId: number;
}

/** One person's socket to one node. It mends itself as the real client does: by connecting and syncing again. */
export class Device {
  state: SyncedState | undefined;
  /** Patches that did not follow on from the state before them. */
  gaps = 0;
  /** How often the server has said that it lost its database. */
  outages = 0;
  /** The ids of the messages that it has been sent. */
  readonly chat = new Set<string>();
  private readonly socket: Socket;
  private synced = false;
  private syncing = false;

  constructor(
    url: string,
    cookie: string,
    private readonly tableId: string,
  ) {
    this.socket = io(`${url}/rapid-response`, {
      transports: ["websocket"],
      forceNew: true,
      reconnectionDelay: RETRY_MS,
      reconnectionDelayMax: 10 * RETRY_MS,
      extraHeaders: { cookie },
    });
    this.socket.on("connect", () => void this.sync());
    this.socket.on("disconnect", () => {
      this.synced = false;
    });
    this.socket.on("outage", () => {
      this.outages++;
      this.synced = false;
      void this.sync();
    });
    this.socket.on("chat", (_id, { id }) => this.chat.add(id));
    this.socket.on("chatLog", (_id, messages) => {
      for (const { id } of messages) this.chat.add(id);
    });
    this.socket.on("sync", (_id, { state }) => {
      this.state = state;
    });
    this.socket.on("patch", (_id, base, _next, patch) => {
      if (base === this.state?._stateID)
        this.state = jsonPatch.applyPatch(this.state, patch, true, false).newDocument;
      else this.gaps++;
    });
  }

  get ready(): boolean {
    return this.synced;
  }

  /** `undefined` if the outcome is unknown: the socket or the database went away. */
  async send({ id, seat, command, stateId }: Order): Promise<Answer | undefined> {
    const action = { type: "MAKE_MOVE", payload: { type: "command", args: [command, id] } };
    const answer = await this.ask("update", action, stateId, this.tableId, String(seat));
    return answer?.ok === false && ["unavailable", "too-fast"].includes(answer.error.code)
      ? undefined
      : answer;
  }

  /** Gives whether the message was acknowledged. */
  async say(id: string): Promise<boolean> {
    return (await this.ask("chat", this.tableId, { id, payload: { text: id } }))?.ok === true;
  }

  /** Reads nothing until `meanwhile` is done, and goes on asking for the whole state. */
  async stall(meanwhile: () => Promise<void>): Promise<void> {
    const wire = this.socket.io.engine.transport.ws;
    wire?.pause();
    const asking = setInterval(() => this.socket.emit("sync", this.tableId, null, null), STALLED_ASKS_MS);
    try {
      await Promise.all([meanwhile(), sleep(STALL_MS)]);
    } finally {
      clearInterval(asking);
      wire?.resume();
    }
    this.synced = false;
    void this.sync();
  }

  /** Cuts the connection under the client, with whatever is in flight. */
  drop(): void {
    this.socket.io.engine?.close();
  }

  close(): void {
    this.socket.close();
  }

  private async sync(): Promise<void> {
    if (this.syncing) return;
    this.syncing = true;
    while (this.socket.connected && !this.synced) {
      this.synced = (await this.ask("sync", this.tableId, null, null))?.ok === true;
      if (!this.synced) await sleep(RETRY_MS);
    }
    this.syncing = false;
  }

  private async ask(name: string, ...args: unknown[]): Promise<Answer | undefined> {
    return this.socket.connected ? this.socket.emitWithAck(name, ...args).catch(() => undefined) : undefined;
  }
}
