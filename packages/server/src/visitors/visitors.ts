import type { IncomingHttpHeaders, IncomingMessage } from "node:http";
import type { Socket } from "node:net";
import type { Logger } from "pino";
import type { Settings } from "../settings.ts";
import { addressOf, isForwarded, isLoopback, namesThisMachine, networkOf } from "./callers.ts";
import { Share } from "./share.ts";

/** An address may send as much as this many sockets at their limit. */
const BUSY_SOCKETS = 10;
const TIDY_MS = 60_000;

/** Tells callers apart, and keeps each one's share of this node. */
export class Visitors {
  private readonly byAddress = new Map<string, Share>();
  private readonly byConnection = new WeakMap<Socket, Share>();
  private readonly connections = new Map<string, number>();
  private readonly advised = new Set<string>();
  private tidiedAt = performance.now();
  private hasBareTunnel = false;

  constructor(
    private readonly settings: Settings,
    private readonly log: Logger,
  ) {}

  /**
   * From a program on this machine. A tunnel such as `ssh -R` adds no header, so its visitors differ only in the
   * name that they ask for. They could ask for any, so once one has been seen nobody counts as local.
   */
  isLocal(request: IncomingMessage): boolean {
    if (!isLoopback(request.socket) || isForwarded(request)) return false;
    if (!namesThisMachine(request, this.settings)) {
      this.hasBareTunnel = true;
      this.advise(
        "Visitors are coming through a tunnel that does not name them. They and this machine's programs now " +
          "share one address's limits, and /metrics needs FEVERLINE_METRICS_TOKEN.",
      );
    }
    return !this.hasBareTunnel;
  }

  /** Each connection of a local program has a share of its own, at any rate. */
  shareOf(request: IncomingMessage): Share {
    if (this.isLocal(request)) {
      const share = this.byConnection.get(request.socket) ?? new Share(Number.POSITIVE_INFINITY);
      this.byConnection.set(request.socket, share);
      return share;
    }
    if (this.settings.trustedProxies === 0 && request.headers["x-forwarded-for"]) {
      this.advise(
        "A request came through a proxy. Unless FEVERLINE_TRUSTED_PROXIES counts it, all its visitors share " +
          "one address's limits.",
      );
    }
    this.tidy();
    const address = addressOf(this.settings, request);
    const share = this.byAddress.get(address) ?? new Share(BUSY_SOCKETS * this.settings.messagesPerSecond);
    this.byAddress.set(address, share);
    return share;
  }

  /** Bounds the connections that have not asked for anything yet. Behind a proxy, that is the proxy's job. */
  admit(connection: Socket): void {
    if (this.settings.trustedProxies > 0 || isLoopback(connection)) return;
    const address = networkOf(connection.remoteAddress ?? "");
    const count = (more: number): number => {
      const open = (this.connections.get(address) ?? 0) + more;
      if (open > 0) this.connections.set(address, open);
      else this.connections.delete(address);
      return open;
    };
    connection.once("close", () => count(-1));
    if (count(1) > 2 * this.settings.socketsPerAddress) connection.destroy();
  }

  adviseOfOrigin({ origin, host }: IncomingHttpHeaders): void {
    this.advise(
      "A page was taken for another site's, and its visitor for a stranger. If its origin is yours, have the " +
        "proxy pass on the Host header, or set FEVERLINE_PUBLIC_URL to it.",
      { origin, host },
    );
  }

  /** Tells the operator of a likely mistake, once, since any visitor can make it look so. */
  private advise(advice: string, facts: object = {}): void {
    if (!this.advised.has(advice)) this.log.warn(facts, advice);
    this.advised.add(advice);
  }

  private tidy(): void {
    if (performance.now() - this.tidiedAt < TIDY_MS) return;
    this.tidiedAt = performance.now();
    for (const [address, share] of this.byAddress) if (share.isIdle) this.byAddress.delete(address);
  }
}
