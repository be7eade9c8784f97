import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from "prom-client";
import { problem } from "../basics/problems.ts";
import { isSameSecret } from "../basics/tokens.ts";
import type { Feature, Services } from "../services.ts";

const BUCKETS_SECONDS = [0.002, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5];

let processRegistry: Registry | undefined;

/** Node's own figures belong to the process, and are gathered only once someone has asked for them. */
function processMetrics(): Promise<string> {
  if (!processRegistry) {
    processRegistry = new Registry();
    collectDefaultMetrics({ register: processRegistry });
  }
  return processRegistry.metrics();
}

/** `GET /metrics`, for Prometheus. */
export function metrics({ settings, rooms, visitors, io }: Services): Feature {
  const registry = new Registry();
  const named = (name: string, help: string): { name: string; help: string; registers: Registry[] } => ({
    name: `feverline_${name}`,
    help,
    registers: [registry],
  });
  const tables = new Gauge(named("tables_in_memory", "Tables that this node has loaded"));
  const sockets = new Gauge(named("sockets", "Open connections"));
  const commands = new Counter({ ...named("commands_total", "Commands committed"), labelNames: ["game"] });
  const responses = new Counter({
    ...named("http_responses_total", "HTTP responses"),
    labelNames: ["status"],
  });
  const answers = new Histogram({
    ...named("message_seconds", "The time from a socket message to its answer"),
    labelNames: ["outcome"],
    buckets: BUCKETS_SECONDS,
  });

  return {
    observer: { committed: ({ table }) => commands.inc({ game: table.game }) },
    answered: (seconds, outcome) => answers.observe({ outcome }, seconds),
    async middleware(ctx, next) {
      ctx.res.once("finish", () => responses.inc({ status: ctx.res.statusCode }));
      if (ctx.path !== "/metrics") return next();
      const { metricsToken } = settings;
      if (
        metricsToken
          ? !isSameSecret(ctx.get("authorization"), `Bearer ${metricsToken}`)
          : !visitors.isLocal(ctx.req)
      ) {
        throw problem("forbidden", "The metrics need the server's metrics token.");
      }
      tables.set(rooms.size);
      sockets.set(io.engine.clientsCount);
      ctx.type = registry.contentType;
      ctx.body = `${await registry.metrics()}\n${await processMetrics()}`;
    },
  };
}
