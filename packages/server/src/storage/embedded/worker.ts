/** PGlite, in a thread of its own. It is asked one thing at a time, and first says whether it has started. */
import { parentPort, workerData } from "node:worker_threads";
import { PGlite } from "@electric-sql/pglite";
import type { Result } from "../database.ts";

export type Request = { text: string; values: unknown[] } | "close";
export type Reply = Result | { failure: Failure };

export interface Failure {
  message: string;
  code: string | undefined;
  /** PGlite cannot go on: asked anything more, it would loop for ever. */
  fatal: boolean;
}

const BIGINT_TYPE = 20;
const DONE: Result = { rows: [], rowCount: 0 };
/** What a checkpoint leaves of the log, and the sample that `analyze` reads while every table waits. */
const SETTINGS = ["min_wal_size=32MB", "max_wal_size=32MB", "default_statistics_target=10"];

function failureOf(error: unknown): Failure {
  const {
    message = String(error),
    code,
    severity,
    name,
  } = Object(error) as Record<string, string | undefined>;
  // An error with no severity is a crash of the WebAssembly, unless a value could not be turned into text.
  const fatal = severity ? severity !== "ERROR" : name !== "Error" && name !== "TypeError";
  return { message, code, fatal };
}

function reply(work: Promise<Result>): void {
  void work
    .catch((error: unknown): Reply => ({ failure: failureOf(error) }))
    .then((answer) => parentPort?.postMessage(answer));
}

const starting = PGlite.create({
  dataDir: workerData,
  parsers: { [BIGINT_TYPE]: (text: string) => text },
  startParams: [...PGlite.defaultStartParams, ...SETTINGS.flatMap((setting) => ["-c", setting])],
});
reply(starting.then(() => DONE));

async function serve(request: Request): Promise<Result> {
  const pglite = await starting;
  if (request === "close") return pglite.close().then(() => DONE);
  const { rows, affectedRows = 0 } = await pglite.query(request.text, request.values);
  return { rows, rowCount: affectedRows };
}

parentPort?.on("message", (request: Request) => reply(serve(request)));
