import { setTimeout as sleep } from "node:timers/promises";
import type { Answer, SyncedState } from "@feverline/protocol/socket";
import jsonPatch from "fast-json-patch";
import { io, type Socket } from "socket.io-client";

const RETRY_MS = 100;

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
  private readonly socket: Socket;
  private synced = false;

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
    return answer?.ok === false && answer.error.code === "unavailable" ? undefined : answer;
  }

  /** Cuts the connection under the client, with whatever is in flight. */
  drop(): void {
    this.socket.io.engine?.close();
  }

  close(): void {
    this.socket.close();
  }

  private async sync(): Promise<void> {
    const { id } = this.socket;
    while (this.socket.connected && this.socket.id === id && !this.synced) {
      this.synced = (await this.ask("sync", this.tableId, null, null))?.ok === true;
      if (!this.synced) await sleep(RETRY_MS);
    }
  }

  private async ask(name: string, ...args: unknown[]): Promise<Answer | undefined> {
    return this.socket.connected ? this.socket.emitWithAck(name, ...args).catch(() => undefined) : undefined;
  }
}
