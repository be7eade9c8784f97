import { hasTrait } from "../../engine/state.ts";
import type { ModuleId, SeatId } from "../../engine/vocabulary.ts";
import type { YearModule, YearPlay, YearScene } from "../state.ts";

export type Bearer = (scene: YearScene, seat: SeatId) => boolean;

/** A module whose hooks apply to the seats that have it among their traits. */
export function trait(id: ModuleId, hooks: (bears: Bearer) => YearModule["hooks"]): YearModule {
  return { id, hooks: hooks(({ now }, seat) => hasTrait(now, seat, id)) };
}

/** Gives the active seat an action back, once in a turn for each trait. */
export function refundOnce({ now }: YearPlay, seat: SeatId, id: ModuleId): void {
  if (seat !== now.active || now.phase !== "actions" || now.used.includes(id)) return;
  now.used.push(id);
  now.actionsLeft += 1;
}
