import { destination, type Logger, pino } from "pino";

/** JSON lines on standard error. */
export function createLog(level: string): Logger {
  return pino({ level, serializers: { err: describe } }, destination({ fd: 2, sync: true }));
}

/** A database error's other fields quote the query's values, which may be tokens. */
function describe(error: unknown): object {
  if (!(error instanceof Error)) return { message: String(error) };
  return { message: error.message, code: "code" in error ? error.code : undefined, stack: error.stack };
}
