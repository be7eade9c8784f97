/** SQLSTATE classes for a lost connection, a rolled-back transaction, exhausted resources and a shutdown. */
const PASSING_STATES = /^(08|40|53|57)...$/;
const NETWORK_CODES = /^E(CONN|PIPE|TIMEDOUT|NOTFOUND|AI_AGAIN|HOSTUNREACH|NETUNREACH|NOENT)/;
const DRIVER_MESSAGES =
  /^(Connection terminated|timeout exceeded when|Query read timeout|Client has encountered)/;

export function codeOf(error: unknown): string {
  return error instanceof Error && "code" in error ? String(error.code) : "";
}

/** Whether trying again later may work. */
export function isOutage(error: unknown): boolean {
  const code = codeOf(error);
  if (PASSING_STATES.test(code) || NETWORK_CODES.test(code)) return true;
  return error instanceof Error && DRIVER_MESSAGES.test(error.message);
}

export function isUniqueViolation(error: unknown): boolean {
  return codeOf(error) === "23505";
}
