import type { IncomingMessage } from "node:http";
import type { Socket } from "node:net";
import { problem } from "../basics/problems.ts";
import { rateLimit } from "../basics/rate-limit.ts";
import type { Feature, Services } from "../services.ts";
import { addressOf, isOwnOrigin } from "../visitors/callers.ts";

/** About what a request takes in memory before its body is read. */
const REQUEST_BYTES = 32 * 1024;

/** What one address may ask of the server. Programs on the server's own machine are not counted. */
export function limits({ settings, visitors }: Services): Feature {
  const spend = rateLimit(settings.requestsPerMinute, 60);
  const sockets = new Map<string, Set<Socket>>();

  function admit(request: IncomingMessage): boolean {
    const address = addressOf(settings, request);
    const open = sockets.get(address) ?? new Set();
    if (open.size >= settings.socketsPerAddress || request.socket.destroyed) return false;
    sockets.set(address, open.add(request.socket));
    request.socket.once("close", () => {
      open.delete(request.socket);
      if (open.size === 0) sockets.delete(address);
    });
    return true;
  }

  return {
    async middleware(ctx, next) {
      if (ctx.path.startsWith("/api/") && !visitors.isLocal(ctx.req))
        await spend(addressOf(settings, ctx.req));
      // A page that sends no referrer may give its own origin as "null".
      const foreign = ctx.get("sec-fetch-site") !== "same-origin" && !isOwnOrigin(settings, ctx.headers);
      if (foreign && ctx.method !== "GET" && ctx.method !== "HEAD") {
        visitors.adviseOfOrigin(ctx.headers);
        throw problem("forbidden", "That request came from another site.");
      }
      const share = visitors.shareOf(ctx.req);
      const connection = ctx.req.socket;
      await share.run({ connection, bytes: REQUEST_BYTES, job: async () => connection.destroyed || next() });
      const bytes = ctx.length ?? 0;
      share.buffer(connection, bytes);
      ctx.res.once("finish", () => share.buffer(connection, -bytes));
    },
    async admitSocket(request) {
      if (visitors.isLocal(request)) return;
      await spend(addressOf(settings, request));
      if (!admit(request)) throw problem("too-many", "Too many connections are open from your address.");
    },
  };
}
