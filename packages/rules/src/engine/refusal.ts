/** Why a command was not accepted. The code is stable; the message is for a player. */
export interface Refusal {
  code: string;
  message: string;
}

export function refuse(code: string, message: string): Refusal {
  return { code, message };
}

/** A refusal where only a throw will do, as in a boardgame.io move. */
export class RefusedError extends Error {
  readonly refusal: Refusal;

  constructor(refusal: Refusal) {
    super(refusal.message);
    this.name = "RefusedError";
    this.refusal = refusal;
  }
}

/** "one more Rime card", "2 more Rime cards". */
export function more(count: number, noun: string): string {
  return count === 1 ? `one more ${noun}` : `${count} more ${noun}s`;
}
