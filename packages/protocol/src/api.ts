import { ENDPOINTS, type RouteName } from "./endpoints.ts";
import { type Problem, ProblemError } from "./errors.ts";
import type { Input, Output } from "./routes.ts";

/** Calls a route, and rejects with a `ProblemError`. Its code is `offline` if no answer came from the server. */
export type Api = <K extends RouteName>(name: K, input: Input<K>) => Promise<Output<K>>;

const OFFLINE: Problem = { code: "offline", message: "The server cannot be reached. Try again in a moment." };

/** `send` is `fetch`, or a wrapper that adds the server's address and a cookie. */
export function createApi(send: (path: string, init: RequestInit) => Promise<Response>): Api {
  return async (name, input) => {
    const response = await send(...toRequest(name, input)).catch(() => undefined);
    const body = await response?.json().catch(() => undefined);
    if (response?.ok && body) return body;
    throw new ProblemError(body?.error ?? OFFLINE);
  };
}

function toRequest(name: RouteName, input: object): [string, RequestInit] {
  const [method, pattern] = ENDPOINTS[name];
  const fields = new Map(Object.entries(input).filter(([, value]) => value !== undefined));
  const path = pattern.replace(/:(\w+)/g, (_, key: string) => {
    const value = fields.get(key);
    fields.delete(key);
    return encodeURIComponent(value);
  });
  if (method === "GET")
    return [fields.size ? `${path}?${new URLSearchParams([...fields])}` : path, { method }];
  const body = JSON.stringify(Object.fromEntries(fields));
  return [path, { method, headers: { "content-type": "application/json" }, body }];
}
