// Its views name this map, which nothing else here defines.
import "../map/world.ts";
import { createEngine } from "../engine/engine.ts";
import type { Engine } from "../engine/game.ts";
import type { Position } from "../engine/state.ts";
import { loadersOf, teach } from "../engine/teaching.ts";
import { defineYear } from "./definition.ts";
import type { YearModule, YearState, YearView } from "./state.ts";

const SEALED = loadersOf<YearModule>(
  import.meta.glob(["./amendments/**/*.ts", "./characters/*.ts", "!**/*.test.ts", "!**/all.ts"]),
);

/** The engine for a browser. It can read a view only once `unseal` has been given that view. */
export const longYearInBrowser: Engine<YearState, YearView, never> = createEngine(defineYear([]));

export function unseal(position: Position): Promise<void> {
  return teach(longYearInBrowser, SEALED, position);
}
