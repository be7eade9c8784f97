import { remove } from "../engine/lists.ts";
import type { CityId } from "../engine/vocabulary.ts";
import type { GhostFacts, GhostPlay, Token } from "./state.ts";

declare module "../engine/vocabulary.ts" {
  interface Events {
    "token-placed": Token;
    "token-moved": { kind: string; from: CityId; to: CityId };
    /** `by` is the command, or the moment, that removed it. */
    "token-removed": Token & { by: string };
  }
}

/** For the `events` of an amendment that has pieces. */
export const TOKEN_EVENTS = {
  "token-placed": "public",
  "token-moved": "public",
  "token-removed": "public",
} as const;

/** Oldest first. */
export function tokensOf({ tokens }: GhostFacts, kind: string): Token[] {
  return tokens.filter((token) => token.kind === kind);
}

export function tokenAt({ tokens }: GhostFacts, kind: string, city: CityId): Token | undefined {
  return tokens.find((token) => token.kind === kind && token.city === city);
}

/** A city holds one of each kind. */
export function placeToken(play: GhostPlay, kind: string, city: CityId): void {
  if (tokenAt(play.now, kind, city)) return;
  play.now.tokens.push({ kind, city });
  play.events.push({ type: "token-placed", kind, city });
}

export function moveToken(play: GhostPlay, token: Token, to: CityId): void {
  play.events.push({ type: "token-moved", kind: token.kind, from: token.city, to });
  token.city = to;
}

export function removeToken(play: GhostPlay, token: Token | undefined, by: string): void {
  if (token && remove(play.now.tokens, token)) play.events.push({ type: "token-removed", ...token, by });
}
