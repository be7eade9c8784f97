import type { CityId, SeatId } from "@feverline/rules/engine/vocabulary";
import { useDesk, useTable } from "../controls.ts";
import { pawnsFor, type Way, waysFor } from "./ways.ts";

export interface Mover {
  seat: SeatId;
  /** The pawn that picking a city would move, and all that could be chosen. */
  pawn: SeatId;
  pawns: readonly SeatId[];
  ways: ReadonlyMap<CityId, Way[]>;
}

/** `undefined` unless it is the player's action phase. */
export function useMover(): Mover | undefined {
  const table = useTable();
  const chosen = useDesk("pawn");
  const { active: seat, you, phase, prompt } = table.view;
  if (!you.includes(seat) || phase !== "actions" || prompt) return undefined;
  const pawns = pawnsFor(table, seat);
  const pawn = chosen !== null && pawns.includes(chosen) ? chosen : seat;
  return { seat, pawn, pawns, ways: waysFor(table, seat, pawn) };
}
