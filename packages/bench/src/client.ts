import { once } from "node:events";
import type { Socket } from "node:net";
import { WebSocket } from "ws";

const STATE_MESSAGES = ['["sync"', '["update"', '["delta"'];
const HEAD_BYTES = 48;

/**
 * Just enough of socket.io to give commands and to notice new states. It parses none of them: the load comes
 * from the same cores as the server, and a real client's work would count against the larger messages.
 */
export class Client {
  /** Called when a state or a patch arrives. */
  onState: () => void = () => undefined;
  private readonly socket: WebSocket;
  private wire: Socket | undefined;
  private nextAck = 0;
  private closed = false;

  private constructor(
    port: number,
    private readonly namespace: string,
    cookie: string,
  ) {
    this.socket = new WebSocket(`ws://127.0.0.1:${port}/socket.io/?EIO=4&transport=websocket`, {
      headers: { cookie },
      skipUTF8Validation: true,
    });
    this.socket.on("upgrade", (response) => {
      this.wire = response.socket;
    });
    this.socket.on("message", (data: Buffer) => this.receive(data));
    this.socket.on("close", () => {
      if (!this.closed) throw new Error("The server closed a socket.");
    });
  }

  /** Resolves once the table's state has come. */
  static async sync(port: number, game: string, cookie: string, args: unknown[]): Promise<Client> {
    const client = new Client(port, `/${game}`, cookie);
    await once(client.socket, "joined");
    client.emit("sync", args, false);
    await new Promise<void>((resolve) => {
      client.onState = resolve;
    });
    return client;
  }

  get bytesReceived(): number {
    return this.wire?.bytesRead ?? 0;
  }

  emit(name: string, args: unknown[], acknowledged: boolean): void {
    this.socket.send(
      `42${this.namespace},${acknowledged ? this.nextAck++ : ""}${JSON.stringify([name, ...args])}`,
    );
  }

  close(): void {
    this.closed = true;
    this.socket.terminate();
  }

  private receive(data: Buffer): void {
    const head = data.toString("latin1", 0, HEAD_BYTES);
    if (head === "2") this.socket.send("3");
    else if (head.startsWith("0")) this.socket.send(`40${this.namespace},{"delta":true}`);
    else if (head.startsWith("40")) this.socket.emit("joined");
    else if (STATE_MESSAGES.some((name) => head.includes(name))) this.onState();
    else if (head.includes('"ok":false') || head.includes('["refused"') || head.startsWith("44")) {
      throw new Error(`The server refused a message: ${data}`);
    }
  }
}
