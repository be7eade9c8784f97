import { createServer, type Server } from "node:http";
import { ERROR_STATUS } from "@feverline/protocol/errors";
import Koa, { type Middleware } from "koa";
import helmet from "koa-helmet";
import { toProblem } from "../basics/problems.ts";
import type { Feature, Services } from "../services.ts";
import { serveApi } from "./api.ts";
import { serveClient } from "./client.ts";

const STATUS: Record<string, number> = ERROR_STATUS;
/** A game's own refusal. */
const REFUSED_STATUS = 409;

/** Longer than Caddy and nginx keep an idle connection, or one could close just as they used it again. */
const IDLE_CONNECTION_MS = 130_000;

export function createHttpServer(services: Services, features: readonly Feature[]): Server {
  const server = createServer(
    { keepAliveTimeout: IDLE_CONNECTION_MS },
    createApp(services, features).callback(),
  );
  return server
    .setTimeout(IDLE_CONNECTION_MS)
    .on("connection", (connection) => services.visitors.admit(connection));
}

function createApp(services: Services, features: readonly Feature[]): Koa {
  const app = new Koa({ proxy: services.settings.trustedProxies > 0 });
  app.on("error", (err) => services.log.debug({ err }, "a response could not be sent"));
  app.use(securityHeaders());
  app.use(answerProblems(services));
  for (const { middleware } of features) if (middleware) app.use(middleware);
  app.use(serveHealth(services));
  app.use(serveApi(services, features));
  if (services.settings.clientDir) app.use(serveClient(services.settings.clientDir));
  return app;
}

/** Nothing here insists on HTTPS, since friends on a LAN have none. */
function securityHeaders(): Middleware {
  return helmet({
    strictTransportSecurity: false,
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        defaultSrc: ["'self'"],
        imgSrc: ["'self'", "data:"],
        objectSrc: ["'none'"],
        baseUri: ["'none'"],
        formAction: ["'self'"],
        frameAncestors: ["'none'"],
      },
    },
  });
}

function answerProblems({ log }: Services): Middleware {
  return async (ctx, next) => {
    try {
      await next();
    } catch (thrown) {
      const error = toProblem(thrown, log);
      ctx.status = STATUS[error.code] ?? REFUSED_STATUS;
      ctx.body = { error };
    }
  };
}

function serveHealth({ database }: Services): Middleware {
  return async (ctx, next) => {
    if (ctx.path !== "/healthz") return next();
    await database.check();
    ctx.body = { ok: true };
  };
}
