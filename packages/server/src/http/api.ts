import { promisify } from "node:util";
import { gzip } from "node:zlib";
import type { Person } from "@feverline/protocol/basics";
import { ENDPOINTS, type RouteName } from "@feverline/protocol/endpoints";
import { LIMITS } from "@feverline/protocol/limits";
import type { Route } from "@feverline/protocol/route";
import { ROUTES } from "@feverline/protocol/routes";
import { bodyParser } from "@koa/bodyparser";
import { Router, type RouterContext } from "@koa/router";
import type { Context, Middleware } from "koa";
import { parse, problem } from "../basics/problems.ts";
import type { Caller, Feature, Services } from "../services.ts";
import { findSession, type Session } from "../storage/sessions.ts";

type AnyHandler = (input: object, caller: Caller) => Promise<unknown>;

const COMPRESS_FROM_BYTES = 4096;

export function sessionOf({ session }: Caller): Session {
  if (!session) throw problem("signed-out", "Choose a name first.");
  return session;
}

export function signedIn(caller: Caller): Person {
  return sessionOf(caller).person;
}

export function serveApi({ db }: Services, features: readonly Feature[]): Middleware {
  const router = new Router();
  for (const [name, handle] of features.flatMap(({ routes }) => Object.entries(routes ?? {}))) {
    const [method, path] = ENDPOINTS[name as RouteName];
    const route: Route = ROUTES[name as RouteName];
    const parseJson = jsonParser(route.maxBytes ?? LIMITS.messageBytes);
    router.register(path, [method], async (ctx) => {
      const fields = method === "GET" ? ctx.query : await readBody(ctx, parseJson);
      const input = parse(route.input, { ...fields, ...ctx.params });
      const session = await findSession(db, ctx.headers.cookie);
      await respond(ctx, await (handle as AnyHandler)(input, { session, ctx }));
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

function jsonParser(maxBytes: number): Middleware {
  return bodyParser({
    enableTypes: ["json"],
    parsedMethods: ["POST", "PUT", "PATCH", "DELETE"],
    jsonLimit: maxBytes,
    onError: (error) => {
      if ("status" in error && error.status === 413) throw problem("too-large", "The request is too large.");
      throw problem("malformed", "The request is not valid JSON.");
    },
  });
}

/** A browser lets no other site send this content type, so insisting on it stops forged requests. */
async function readBody(ctx: Context, parseJson: Middleware): Promise<object> {
  if (ctx.request.type !== "application/json") {
    throw problem("malformed", "The request must have the content type application/json.");
  }
  await parseJson(ctx, () => Promise.resolve());
  return ctx.request.body as object;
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
