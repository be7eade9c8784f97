/**
 * SQLSTATEs of a lost connection, a rolled-back transaction, exhausted resources, a shutdown or a time-out, a
 * failing disk, and a transaction that was left open too long.
 */
const PASSING_STATES = /^((08|40|53|57)...|58030|25P03)$/;
const NETWORK_CODES = /^E(CONN|PIPE|TIMEDOUT|NOTFOUND|AI_AGAIN|HOSTUNREACH|NETUNREACH|NOENT)/;
const DRIVER_MESSAGES =
  /^(Connection terminated|timeout exceeded when|Query read timeout|Client has encountered)/;
const DISK_FULL = "53100";

/** The database cannot be used now, and may be later. */
export class Outage extends Error {
  override name = "Outage";
}

export function diskFull(message: string): Outage {
  return Object.assign(new Outage(message), { code: DISK_FULL });
}

export function codeOf(error: unknown): string {
  return error instanceof Error && "code" in error ? String(error.code) : "";
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message || codeOf(error) : String(error);
}

/** Whether trying again later may work. */
export function isOutage(error: unknown): boolean {
  const code = codeOf(error);
  if (error instanceof Outage || PASSING_STATES.test(code) || NETWORK_CODES.test(code)) return true;
  return error instanceof Error && DRIVER_MESSAGES.test(error.message);
}

export function isDiskFull(error: unknown): boolean {
  return codeOf(error) === DISK_FULL;
}

export function isDeadlock(error: unknown): boolean {
  return codeOf(error) === "40P01";
}

export function isUniqueViolation(error: unknown): boolean {
  return codeOf(error) === "23505";
}
