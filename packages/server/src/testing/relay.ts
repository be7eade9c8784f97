import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";

interface Line {
  sockets: [Socket, Socket];
  listens: boolean;
  /** Passes nothing on, not even that one end has closed. */
  silent: boolean;
  /** The next answer is kept back, and the line goes silent or is cut. */
  doomed?: Fate;
}

type Fate = "silent" | "cut";

/** Stands between a server and its Postgres, on loopback, and fails as a network does. */
export class Relay {
  private readonly lines = new Set<Line>();
  private readonly server = createServer({ allowHalfOpen: true, noDelay: true }, (near) => this.join(near));
  private frozen = false;
  private deaf = false;
  private trap: { pattern: RegExp; fate: Fate; sprung(): void } | undefined;

  private constructor(private readonly target: URL) {}

  static async open(databaseUrl: string): Promise<Relay> {
    const relay = new Relay(new URL(databaseUrl));
    await once(relay.server.listen(0, "127.0.0.1"), "listening");
    return relay;
  }

  get url(): string {
    const url = new URL(this.target);
    url.host = `127.0.0.1:${(this.server.address() as AddressInfo).port}`;
    return url.href;
  }

  /** The connections that are open now never answer again, as when a firewall forgets them. New ones work. */
  silence(): void {
    for (const line of this.lines) line.silent = true;
  }

  /** Holds back everything, on new connections too, and later lets it through. */
  freeze(frozen: boolean): void {
    this.frozen = frozen;
    for (const { sockets } of this.lines) for (const socket of sockets) socket[frozen ? "pause" : "resume"]();
  }

  /** Cuts each connection that listens for other nodes, for as long as `deaf` holds. */
  deafen(deaf: boolean): void {
    this.deaf = deaf;
    for (const line of this.lines) if (deaf && line.listens) this.cut(line);
  }

  /** Postgres runs the next statement that matches, but its answer never arrives. Resolves when that has happened. */
  loseAnswerTo(pattern: RegExp, fate: Fate = "cut"): Promise<void> {
    return new Promise((sprung) => {
      this.trap = { pattern, fate, sprung };
    });
  }

  async close(): Promise<void> {
    for (const line of this.lines) this.cut(line);
    await once(this.server.close(), "close");
  }

  private join(near: Socket): void {
    const { hostname: host, port } = this.target;
    const far = connect({ host, port: Number(port || 5432), allowHalfOpen: true, noDelay: true });
    const line: Line = { sockets: [near, far], listens: false, silent: false };
    this.lines.add(line);
    near.on("data", (data) => this.forward(line, data));
    far.on("data", (data) => {
      if (line.doomed === "cut") this.cut(line);
      else if (line.doomed) line.silent = true;
      else if (!line.silent) near.write(data);
    });
    for (const [socket, other] of [line.sockets, line.sockets.toReversed()]) {
      socket.on("end", () => line.silent || other.end()).on("error", () => line.silent || this.cut(line));
      socket.on("close", () => other.destroyed && this.lines.delete(line));
      if (this.frozen) socket.pause();
    }
  }

  private forward(line: Line, data: Buffer): void {
    if (line.silent) return;
    const text = data.toString("latin1");
    line.listens ||= text.includes("listen feverline");
    if (line.listens && this.deaf) {
      this.cut(line);
      return;
    }
    if (this.trap?.pattern.test(text)) {
      line.doomed = this.trap.fate;
      this.trap.sprung();
      this.trap = undefined;
    }
    line.sockets[1].write(data);
  }

  private cut(line: Line): void {
    for (const socket of line.sockets) socket.destroy();
    this.lines.delete(line);
  }
}
