import type { CityId } from "../engine/vocabulary.ts";
import { pieceRules } from "../play/pieces.ts";
import type { GhostFacts, Token } from "./state.ts";

declare module "../engine/vocabulary.ts" {
  interface Events {
    "token-placed": Token;
    "token-moved": { kind: string; from: CityId; to: CityId };
    /** `by` is the command, or the moment, that removed it. */
    "token-removed": Token & { by: string };
  }
}

/** For the `events` of an amendment that has pieces. */
export const PIECE_EVENTS = {
  "token-placed": "public",
  "token-moved": "public",
  "token-removed": "public",
} as const;

function indexOf({ tokens }: GhostFacts, kind: string, city: CityId): number {
  return tokens.findIndex((token) => token.kind === kind && token.city === city);
}

export const { sitesOf, hasPiece, placePiece, removePiece, movePiece } = pieceRules<
  GhostFacts,
  string,
  string
>({
  sitesOf: ({ tokens }, kind) => tokens.filter((token) => token.kind === kind).map(({ city }) => city),
  add({ now, events }, kind, city) {
    now.tokens.push({ kind, city });
    events.push({ type: "token-placed", kind, city });
  },
  remove({ now, events }, kind, city, by = "story") {
    now.tokens.splice(indexOf(now, kind, city), 1);
    events.push({ type: "token-removed", kind, city, by });
  },
  move({ now, events }, kind, from, to) {
    const token = now.tokens[indexOf(now, kind, from)];
    if (!token) throw new Error(`There is no ${kind} in ${from}`);
    token.city = to;
    events.push({ type: "token-moved", kind, from, to });
  },
});
