import type { Play } from "../engine/module.ts";
import type { CityId } from "../engine/vocabulary.ts";

/**
 * Where a game's state keeps its pieces, and the events that announce each change. Both are stored, so each
 * game keeps the shape that it was released with. `Cause` is what its events say of who or what did it.
 */
export interface PieceStore<Facts, Kind, Cause> {
  /** Oldest first. */
  sitesOf(facts: Facts, kind: Kind): readonly CityId[];
  add(play: Play<Facts>, kind: Kind, city: CityId, cause: Cause | undefined): void;
  remove(play: Play<Facts>, kind: Kind, city: CityId, cause: Cause | undefined): void;
  move(play: Play<Facts>, kind: Kind, from: CityId, to: CityId): void;
}

/** What an amendment of any game can do with the pieces that stand on cities. */
export interface PieceRules<Facts, Kind, Cause> {
  sitesOf(facts: Facts, kind: Kind): readonly CityId[];
  hasPiece(facts: Facts, kind: Kind, city: CityId): boolean;
  /** A city holds one piece of each kind. */
  placePiece(play: Play<Facts>, kind: Kind, city: CityId, cause?: Cause): void;
  removePiece(play: Play<Facts>, kind: Kind, city: CityId, cause?: Cause): void;
  movePiece(play: Play<Facts>, kind: Kind, from: CityId, to: CityId): void;
}

export function pieceRules<Facts, Kind, Cause>(
  store: PieceStore<Facts, Kind, Cause>,
): PieceRules<Facts, Kind, Cause> {
  const hasPiece = (facts: Facts, kind: Kind, city: CityId): boolean =>
    store.sitesOf(facts, kind).includes(city);
  return {
    sitesOf: store.sitesOf,
    hasPiece,
    placePiece(play, kind, city, cause) {
      if (!hasPiece(play.now, kind, city)) store.add(play, kind, city, cause);
    },
    removePiece(play, kind, city, cause) {
      if (hasPiece(play.now, kind, city)) store.remove(play, kind, city, cause);
    },
    movePiece: store.move,
  };
}
