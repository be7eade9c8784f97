import { createEngine } from "../engine/engine.ts";
import type { Engine } from "../engine/game.ts";
import type { Position } from "../engine/state.ts";
import { loadersOf, teach } from "../engine/teaching.ts";
import { defineGhosts } from "./definition.ts";
import type { PracticeOptions } from "./practice.ts";
import type { GhostModule, GhostState, GhostView } from "./state.ts";

/** The engine for a browser. It can read a view only once `unseal` has been given that view. */
export const paperGhostsInBrowser: Engine<GhostState, GhostView, PracticeOptions> = createEngine(
  defineGhosts([]),
);

const SEALED = loadersOf<GhostModule>(
  import.meta.glob(["./amendments/**/*.ts", "!**/*.test.ts", "!**/all.ts"]),
);

export function unseal(position: Position): Promise<void> {
  return teach(paperGhostsInBrowser, SEALED, position);
}
