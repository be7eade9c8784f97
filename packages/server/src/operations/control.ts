import { once } from "node:events";
import { readFile, rm, writeFile } from "node:fs/promises";
import { createServer, type IncomingMessage, request, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { ProblemError } from "@feverline/protocol/errors";
import { type Write, writerTo } from "../archive/files.ts";
import { codeOf } from "../basics/failures.ts";
import { toProblem } from "../basics/problems.ts";
import { isSameSecret, newToken } from "../basics/tokens.ts";
import type { Feature, Services } from "../services.ts";
import { JOBS, type JobName } from "./jobs.ts";

const CONTROL_FILE = "control.json";
const SILENCE_MS = 60_000;

/**
 * Only one process can have the embedded database, so its server runs an operator's commands for them. It takes
 * them on a loopback port of its own, from whoever can read the token in the data folder.
 */
export function control({ database: { folder, kind }, db, games, rooms, log }: Services): Feature {
  if (!folder) return {};
  const token = newToken();
  const file = join(folder, CONTROL_FILE);

  async function serve(incoming: IncomingMessage, response: ServerResponse): Promise<void> {
    const name = incoming.url?.slice(1) ?? "";
    if (!isSameSecret(incoming.headers.authorization, token) || !Object.hasOwn(JOBS, name)) {
      response.writeHead(404).end();
      return;
    }
    try {
      const context = { db, kind, games, announce: (id: string) => rooms.announce(id) };
      await JOBS[name as JobName](context, await text(incoming), writerTo(response));
      response.end();
    } catch (error) {
      if (!response.headersSent)
        return void response.writeHead(409).end(JSON.stringify(toProblem(error, log)));
      log.warn({ err: error, job: name }, "an operator's command was broken off");
      response.destroy();
    }
  }

  const server = createServer((incoming, response) => void serve(incoming, response));
  return {
    async start() {
      await once(server.listen(0, "127.0.0.1"), "listening");
      const { port } = server.address() as AddressInfo;
      await writeFile(file, JSON.stringify({ port, token }), { mode: 0o600 });
    },
    async stop() {
      await rm(file, { force: true });
      await new Promise((resolve) => server.close(resolve).closeAllConnections());
    },
  };
}

/** Has the server that holds this data folder run a job. Gives `false` if no server is listening. */
export async function runInServer(
  folder: string,
  name: JobName,
  input: string,
  write: Write,
): Promise<boolean> {
  let silence: Error | undefined;
  try {
    const { port, token } = JSON.parse(await readFile(join(folder, CONTROL_FILE), "utf8"));
    const asking = request({
      host: "127.0.0.1",
      port,
      path: `/${name}`,
      method: "POST",
      headers: { authorization: token },
      agent: false,
    });
    asking.setTimeout(SILENCE_MS, () => {
      silence = new Error(`The server gave no answer in ${SILENCE_MS / 1000} seconds.`);
      asking.destroy(silence);
    });
    const [response] = (await once(asking.end(input), "response")) as [IncomingMessage];
    if (response.statusCode !== 200) throw new ProblemError(JSON.parse(await text(response)));
    for await (const chunk of response.setEncoding("utf8")) await write(chunk);
    return true;
  } catch (error) {
    if (["ENOENT", "ECONNREFUSED"].includes(codeOf(error))) return false;
    if (codeOf(error) !== "ECONNRESET") throw error;
    throw silence ?? new Error("The server broke off before it had finished. Its log says why.");
  }
}
