import { createEngine } from "../engine/engine.ts";
import type { Engine } from "../engine/game.ts";
import type { ModuleId } from "../engine/vocabulary.ts";
import { defineGhosts } from "./definition.ts";
import type { PracticeOptions } from "./practice.ts";
import type { GhostModule, GhostState, GhostView } from "./state.ts";

/** Knows no amendment until it has learnt it from `AMENDMENT_LOADERS` (C5). */
export const paperGhostsInBrowser: Engine<GhostState, GhostView, PracticeOptions> = createEngine(
  defineGhosts([]),
);

export const AMENDMENT_LOADERS: Record<ModuleId, () => Promise<GhostModule>> = {
  "dead-letters": async () => (await import("./amendments/dead-letters.ts")).deadLetters,
  "false-reports": async () => (await import("./amendments/false-reports.ts")).falseReports,
  forgeries: async () => (await import("./amendments/forgeries.ts")).forgeries,
  defector: async () => (await import("./amendments/defector.ts")).defector,
  summits: async () => (await import("./amendments/summits.ts")).summits,
  inspector: async () => (await import("./amendments/inspector.ts")).inspector,
  checkpoints: async () => (await import("./amendments/checkpoints.ts")).checkpoints,
  "planted-stories": async () => (await import("./amendments/planted-stories.ts")).plantedStories,
  "own-ghost": async () => (await import("./amendments/own-ghost.ts")).ownGhost,
  "red-alert": async () => (await import("./amendments/red-alert.ts")).redAlert,
};
