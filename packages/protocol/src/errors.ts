/** The server's own error codes, with their HTTP statuses. A game's refusals add codes of their own. */
export const ERROR_STATUS = {
  malformed: 400,
  "bad-file": 400,
  "signed-out": 401,
  forbidden: 403,
  "not-your-seat": 403,
  "bad-credentials": 403,
  "bad-passphrase": 403,
  banned: 403,
  "spoiler-warning": 403,
  "daily-unfinished": 403,
  "not-found": 404,
  "seat-taken": 409,
  conflict: 409,
  stale: 409,
  "link-dead": 410,
  "too-large": 413,
  "too-fast": 429,
  "too-many": 429,
  internal: 500,
  unavailable: 503,
} as const;

export type ErrorCode = keyof typeof ERROR_STATUS;

/** The code is stable; the message is a sentence for a player. An HTTP error's body is `{error: Problem}`. */
export interface Problem {
  code: string;
  message: string;
}

export class ProblemError extends Error {
  readonly code: string;

  constructor({ code, message }: Problem) {
    super(message);
    this.name = "ProblemError";
    this.code = code;
  }
}
