import { DAILY_OPTIONS } from "@feverline/protocol/defaults";
import type { TableOptions } from "@feverline/protocol/table";
import { problem } from "../basics/problems.ts";
import { isEmpty, type TableRecord } from "./record.ts";

/** Throws if a table with these options and this many seats would not be the game that its opening promises. */
export function requireSameGame(table: TableRecord, options: TableOptions, seatCount: number): void {
  if (table.opening?.kind === "daily") {
    if (Object.entries(DAILY_OPTIONS).every(([name, value]) => options[name as keyof TableOptions] === value))
      return;
    throw problem("conflict", "That option is the same at every table of the daily deal.");
  }
  const { epidemics, hands } = table.options;
  if (
    table.opening &&
    (seatCount !== table.seats.length || options.epidemics !== epidemics || options.hands !== hands)
  ) {
    throw problem(
      "conflict",
      "This table's seats, difficulty and hands are those of the game that it repeats.",
    );
  }
}

/** Dropping an empty seat would deal other hands. The daily deal is for any number of seats. */
export function requireSeatsFilled({ opening, seats }: TableRecord): void {
  if (opening && opening.kind !== "daily" && seats.some(isEmpty)) {
    throw problem(
      "conflict",
      `This game needs all ${seats.length} seats filled. Invite someone, add a bot, or take another seat.`,
    );
  }
}
