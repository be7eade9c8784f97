import type { GhostView, Token } from "@feverline/rules/paper-ghosts/state";

/** The amendments' pieces, with those of one kind in one city counted together. */
export function stacksOf({ tokens }: GhostView): (Token & { count: number })[] {
  return tokens.flatMap((token) => {
    const alike = tokens.filter(({ kind, city }) => kind === token.kind && city === token.city);
    return alike[0] === token ? { ...token, count: alike.length } : [];
  });
}
