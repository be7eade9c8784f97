import { readFile } from "node:fs/promises";
import { extname, join } from "node:path";
import type { Context, Middleware } from "koa";

/** No segment starts with a dot, so a path can neither leave the folder nor name a hidden file. */
const FILE_PATH = /^(\/[\w-][\w.-]*)+$/;

/** Serves the built client. Any path that is not a file's gets the page, whose router takes it from there. */
export function serveClient(folder: string): Middleware {
  return async (ctx, next) => {
    if (ctx.method !== "GET" && ctx.method !== "HEAD") return next();
    if (FILE_PATH.test(ctx.path) && extname(ctx.path) && (await send(ctx, folder, ctx.path))) return;
    if (!ctx.path.startsWith("/assets/")) await send(ctx, folder, "/index.html");
  };
}

async function send(ctx: Context, folder: string, path: string): Promise<boolean> {
  const read = (suffix: string): Promise<Buffer | undefined> =>
    readFile(join(folder, path + suffix)).catch(() => undefined);
  const compressed = ctx.acceptsEncodings("gzip", "identity") === "gzip" ? await read(".gz") : undefined;
  const body = compressed ?? (await read(""));
  if (!body) return false;
  ctx.type = extname(path);
  ctx.body = body;
  ctx.vary("Accept-Encoding");
  if (compressed) ctx.set("Content-Encoding", "gzip");
  // An asset's name holds a hash of its content.
  ctx.set("Cache-Control", path.startsWith("/assets/") ? "public, max-age=31536000, immutable" : "no-cache");
  return true;
}
