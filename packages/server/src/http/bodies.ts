import { LIMITS } from "@feverline/protocol/limits";
import { bodyParser } from "@koa/bodyparser";
import type { Context } from "koa";
import { problem } from "../basics/problems.ts";

const QUOTE = 0x22;
const BACKSLASH = 0x5c;

const tooLarge = (): Error => problem("too-large", "The request is too large.");
const notJson = (): Error => problem("malformed", "The request is not valid JSON.");

/** Gives the function that reads a request's JSON object. Only its strings may take it past a message's size. */
export function bodyReader(maxBytes: number): (ctx: Context) => Promise<object> {
  const readText = bodyParser({
    enableTypes: ["text"],
    extendTypes: { text: ["application/json"] },
    parsedMethods: ["POST", "PUT", "PATCH", "DELETE"],
    textLimit: maxBytes,
    onError: (error) => {
      throw "status" in error && error.status === 413 ? tooLarge() : notJson();
    },
  });
  return async (ctx) => {
    // A browser lets no other site send this content type, so insisting on it stops forged requests.
    if (ctx.request.type !== "application/json") {
      throw problem("malformed", "The request must have the content type application/json.");
    }
    await readText(ctx, () => Promise.resolve());
    const text = typeof ctx.request.body === "string" ? ctx.request.body : "";
    // Megabytes of brackets take a hundred times as long to parse as megabytes of text.
    if (lengthOutsideStrings(text) > LIMITS.messageBytes) throw tooLarge();
    return parseObject(text || "{}");
  };
}

function lengthOutsideStrings(json: string): number {
  let length = 0;
  let isInside = false;
  for (let at = 0; at < json.length; at++) {
    const code = json.charCodeAt(at);
    if (code === QUOTE) isInside = !isInside;
    if (!isInside) length++;
    else if (code === BACKSLASH) at++;
  }
  return length;
}

function parseObject(text: string): object {
  let body: unknown;
  try {
    body = JSON.parse(text);
  } catch {
    throw notJson();
  }
  if (typeof body !== "object" || body === null) throw notJson();
  return body;
}
