import { createEngine } from "../engine/engine.ts";
import type { Engine } from "../engine/game.ts";
import { amendmentModules } from "./amendments/all.ts";
import { defineGhosts } from "./definition.ts";
import type { PracticeOptions } from "./practice.ts";
import type { GhostState, GhostView } from "./state.ts";

/** Every rule and no story: for bots, scenarios and the practice mission. A browser uses `browser.ts`. */
export const paperGhosts: Engine<GhostState, GhostView, PracticeOptions> = createEngine(
  defineGhosts(amendmentModules),
);
