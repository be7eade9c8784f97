const LIST = new Intl.ListFormat("en-GB");

export function listOf(items: readonly string[]): string {
  return LIST.format(items);
}

/** A name that runs right to left then cannot turn the sentence around it. */
export function isolated(name: string): string {
  return `\u2068${name}\u2069`;
}
