import type { SeatId } from "@feverline/rules/engine/vocabulary";
import type { Match } from "../../connection/match.ts";
import type { Readable } from "../../connection/store.ts";
import type { Desk } from "../desk.ts";

/**
 * Holds a window's countdown for as long as the player is choosing what to play in it, since it would
 * otherwise run out in mid-choice. `keep` is for when they have chosen: the move itself ends the window.
 */
export function holdWhileChoosing(match: Match, desk: Readable<Desk>): { keep(): void } {
  let held: { seat: SeatId; promptId: number } | null = null;
  desk.subscribe(() => {
    const { choice, confirming } = desk.state();
    const { view, countdown } = match.state();
    const { prompt } = view;
    const seat = (choice ?? confirming)?.seat;
    if (held?.promptId !== prompt?.id) held = null;
    if (prompt?.kind !== "window") return;
    if (held && seat === undefined) {
      const holder = held.seat;
      held = null;
      match.send(holder, { do: "hold", on: false, own: true });
    } else if (!held && seat !== undefined && (countdown || prompt.held) && !prompt.holders?.includes(seat)) {
      held = { seat, promptId: prompt.id };
      match.send(seat, { do: "hold", on: true });
    }
  });
  return {
    keep() {
      held = null;
    },
  };
}
