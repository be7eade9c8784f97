/** A sentence of the story so far. It says only what its card says in every telling. */
export interface Line {
  /** It is left out until this card has been read. */
  card: string;
  /** For a decision: the option that must have been taken. */
  chosen?: string;
  text: string;
  /** The rest of the year makes no sense without it, so it is told however long ago it was. */
  isSpine?: boolean;
}

export function spine(card: string, text: string): Line {
  return { card, text, isSpine: true };
}

export function line(card: string, text: string): Line {
  return { card, text };
}

export function outcomes(card: string, texts: Record<string, string>): Line[] {
  return Object.entries(texts).map(([chosen, text]) => ({ card, chosen, text }));
}
