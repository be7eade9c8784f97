import { createEngine } from "../engine/engine.ts";
import type { Engine } from "../engine/game.ts";
import { loadersOf } from "../engine/teaching.ts";
import { defineGhosts } from "./definition.ts";
import type { PracticeOptions } from "./practice.ts";
import type { GhostModule, GhostState, GhostView } from "./state.ts";

/** Knows no amendment until it has learnt it from `AMENDMENT_LOADERS` (C5). */
export const paperGhostsInBrowser: Engine<GhostState, GhostView, PracticeOptions> = createEngine(
  defineGhosts([]),
);

export const AMENDMENT_LOADERS = loadersOf<GhostModule>(
  import.meta.glob(["./amendments/**/*.ts", "!**/*.test.ts", "!**/all.ts"]),
);
