import { remove } from "../engine/lists.ts";
import type { Play } from "../engine/module.ts";
import { hooks } from "../engine/rules.ts";
import type { CityId, SeatId } from "../engine/vocabulary.ts";
import { addCases } from "../outbreak/cases.ts";
import type { Strain } from "../outbreak/strains.ts";
import { pieceRules } from "../play/pieces.ts";
import type { Cargo, Piece, TableFacts, YearModule, YearPlay } from "./state.ts";

declare module "../engine/vocabulary.ts" {
  interface Steps {
    /** Cases that no card caused. */
    "carry-cases": { city: CityId; strain: Strain; count: number };
  }
  interface Hooks<P, S> {
    cargoUnloaded: (play: Play<S>, load: Cargo, change: "delivered" | "spoiled") => void;
  }
  interface Events {
    /** `seat` is whose doing it is, if anyone's. */
    "piece-placed": { piece: Piece; city: CityId; seat: SeatId | null };
    "piece-removed": { piece: Piece; city: CityId; seat: SeatId | null };
    "piece-moved": { piece: Piece; from: CityId; to: CityId };
    "cargo-changed": { seat: SeatId; kind: Cargo["kind"]; change: "loaded" | "delivered" | "spoiled" };
  }
}

const NOWHERE: readonly CityId[] = [];

export const { sitesOf, hasPiece, placePiece, removePiece, movePiece } = pieceRules<
  TableFacts,
  Piece,
  SeatId | null
>({
  sitesOf: ({ pieces }, piece) => pieces[piece] ?? NOWHERE,
  add({ now, events }, piece, city, seat = null) {
    now.pieces[piece] = [...(now.pieces[piece] ?? []), city];
    events.push({ type: "piece-placed", piece, city, seat });
  },
  remove({ now, events }, piece, city, seat = null) {
    remove(now.pieces[piece] ?? [], city);
    events.push({ type: "piece-removed", piece, city, seat });
  },
  move({ now, events }, piece, from, to) {
    now.pieces[piece] = now.pieces[piece]?.map((city) => (city === from ? to : city));
    events.push({ type: "piece-moved", piece, from, to });
  },
});

export function cargoOf(facts: TableFacts, seat: SeatId, kind: Cargo["kind"]): Cargo | undefined {
  return facts.cargo.find((load) => load.seat === seat && load.kind === kind);
}

export function loadCargo(play: YearPlay, load: Cargo): void {
  play.now.cargo.push(load);
  play.events.push({ type: "cargo-changed", seat: load.seat, kind: load.kind, change: "loaded" });
}

export function unloadCargo(play: YearPlay, load: Cargo, change: "delivered" | "spoiled"): void {
  remove(play.now.cargo, load);
  play.events.push({ type: "cargo-changed", seat: load.seat, kind: load.kind, change });
  for (const hook of hooks(play, "cargoUnloaded")) hook(play, load, change);
}

/** The one vocabulary of pieces and cargo that the amendments share. */
export const pieces: YearModule = {
  id: "pieces",
  steps: {
    "carry-cases": (play, { city, strain, count }) => addCases(play, city, strain, count),
  },
  hooks: {
    treated({ now }, _seat, city) {
      now.care[city] = (now.care[city] ?? 0) + 1;
    },
  },
  events: {
    "piece-placed": "public",
    "piece-removed": "public",
    "piece-moved": "public",
    "cargo-changed": "public",
  },
};
