import { promisify } from "node:util";
import { gzip } from "node:zlib";
import type { Person } from "@feverline/protocol/basics";
import { ENDPOINTS, type RouteName } from "@feverline/protocol/endpoints";
import { LIMITS } from "@feverline/protocol/limits";
import type { Route } from "@feverline/protocol/route";
import { ROUTES } from "@feverline/protocol/routes";
import { Router, type RouterContext } from "@koa/router";
import type { Context, Middleware } from "koa";
import { parse, problem } from "../basics/problems.ts";
import { rateLimit } from "../basics/rate-limit.ts";
import type { Caller, Feature, Services } from "../services.ts";
import { blameSignOut, findSession, isSignedOut, type Session } from "../storage/sessions.ts";
import { addressOf } from "../visitors/callers.ts";
import { bodyReader } from "./bodies.ts";

type AnyHandler = (input: object, caller: Caller) => Promise<unknown>;

const UPLOADS_PER_MINUTE = 10;
const COMPRESS_FROM_BYTES = 4096;

export function sessionOf({ session }: Caller): Session {
  if (!session) throw problem("signed-out", "Choose a name first.");
  return session;
}

export function signedIn(caller: Caller): Person {
  return sessionOf(caller).person;
}

export function serveApi(services: Services, features: readonly Feature[]): Middleware {
  const { settings, visitors } = services;
  const router = new Router();
  const spendUpload = rateLimit(UPLOADS_PER_MINUTE, 60);
  for (const [name, handle] of features.flatMap(({ routes }) => Object.entries(routes ?? {}))) {
    const [method, path] = ENDPOINTS[name as RouteName];
    const route: Route = ROUTES[name as RouteName];
    const readBody = bodyReader(route.maxBytes ?? LIMITS.messageBytes);
    router.register(path, [method], async (ctx) => {
      if (route.maxBytes && !visitors.isLocal(ctx.req)) await spendUpload(addressOf(settings, ctx.req));
      const fields = method === "GET" ? ctx.query : await readBody(ctx);
      const input = parse(route.input, { ...fields, ...ctx.params });
      const session = await findSession(services, ctx.headers.cookie);
      try {
        await respond(ctx, await (handle as AnyHandler)(input, { session, ctx }));
      } catch (error) {
        throw isSignedOut(services, ctx.headers.cookie, session) ? blameSignOut(error) : error;
      }
    });
  }
  const dispatch = router.routes();
  return async (ctx, next) => {
    if (!ctx.path.startsWith("/api/")) return next();
    ctx.set("Cache-Control", "no-store");
    await dispatch(ctx as RouterContext, () =>
      Promise.reject(problem("not-found", "There is no such route.")),
    );
  };
}

async function respond(ctx: Context, output: unknown): Promise<void> {
  const text = JSON.stringify(output);
  ctx.type = "json";
  if (text.length < COMPRESS_FROM_BYTES || ctx.acceptsEncodings("gzip", "identity") !== "gzip") {
    ctx.body = text;
    return;
  }
  ctx.body = await promisify(gzip)(text);
  ctx.set("Content-Encoding", "gzip");
}
