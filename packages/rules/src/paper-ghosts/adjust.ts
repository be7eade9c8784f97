import type { Scene } from "../engine/module.ts";
import { hooks } from "../engine/rules.ts";
import type { SeatId } from "../engine/vocabulary.ts";

/** The figures that a seat's abilities, assets and liabilities can change. */
export type Figure =
  | "cards-to-assemble"
  | "cards-to-identify"
  | "agents-neutralized"
  | "cover-to-surveillance"
  | "cover-to-incident";

/** The rules that they can waive, or the drawbacks that they can impose. */
export type Quirk =
  | "works-without-safehouse"
  | "one-odd-card"
  | "keeps-neutral-tickets"
  | "spends-allied-tickets"
  | "flies-to-soviet-cities"
  | "cannot-build"
  | "cannot-neutralize-under-watch";

declare module "../engine/vocabulary.ts" {
  interface Hooks<P, S> {
    /** What to add to the figure. */
    adjusts: (scene: Scene<P>, seat: SeatId, figure: Figure) => number;
    hasQuirk: (scene: Scene<P>, seat: SeatId, quirk: Quirk) => boolean;
  }
}

export function adjusted(scene: Scene, seat: SeatId, figure: Figure, base: number): number {
  let value = base;
  for (const hook of hooks(scene, "adjusts")) value += hook(scene, seat, figure);
  return Math.max(0, value);
}

export function hasQuirk(scene: Scene, seat: SeatId, quirk: Quirk): boolean {
  return hooks(scene, "hasQuirk").some((hook) => hook(scene, seat, quirk));
}
