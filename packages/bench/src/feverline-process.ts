/** The real server. Only the deals are arranged, and the limits that one busy address would meet are lifted. */
import type { State } from "@feverline/rules/engine/state";
import { startServer } from "@feverline/server/start";
import { serveBenchmark } from "./server-process.ts";

const deals = new Map<string, State>();
process.on("message", ({ tableId, first }: { tableId?: string; first?: State }) => {
  if (tableId && first) deals.set(tableId, first);
});

const server = await startServer({
  port: 0,
  databaseUrl: process.env.DATABASE_URL,
  logLevel: "warn",
  ...(!process.argv.includes("--as-shipped") && { messagesPerSecond: 1e6, idleMs: 5000 }),
  deal({ table }) {
    const state = deals.get(table.id);
    deals.delete(table.id);
    return state && { state, events: [] };
  },
});
serveBenchmark(server.port, () => server.services.rooms.size);
