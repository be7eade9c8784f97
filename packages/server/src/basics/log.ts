import { destination, type Logger, pino } from "pino";

const UNWRITTEN_BYTES = 2 ** 20;

/** JSON lines on standard error. */
export function createLog(level: string): Logger {
  // A full disk or a closed terminal loses lines of the log, and must not stop the game.
  const stream = destination({ fd: 2, sync: true, maxLength: UNWRITTEN_BYTES }).on("error", () => undefined);
  return pino({ level, serializers: { err: describe } }, stream);
}

/** A database error's other fields quote the query's values, which may be tokens. */
function describe(error: unknown): object {
  if (!(error instanceof Error)) return { message: String(error) };
  return { message: error.message, code: "code" in error ? error.code : undefined, stack: error.stack };
}
