import { campaignTable } from "../campaign/table.ts";
import type { GameDefinition } from "../engine/game.ts";
import { ghostModules, traitModules } from "./modules.ts";
import { type PracticeOptions, practice, setUpPractice } from "./practice.ts";
import type { GhostModule, GhostPosition, GhostState, GhostView } from "./state.ts";
import { ghostView, imagineGhosts } from "./view.ts";
import { budget } from "./year/budget.ts";
import { passports } from "./year/passports.ts";

export type GhostDefinition = GameDefinition<GhostState, GhostView, GhostPosition, PracticeOptions>;

/** A scenario's liabilities are counted by their spaces, have no effect, and need no choice. */
export const countedLiabilities: GhostModule = { id: "counted-liabilities", steps: { liability() {} } };

/** The game, knowing these amendments. */
export function defineGhosts(amendments: readonly GhostModule[]): GhostDefinition {
  return {
    id: "paper-ghosts",
    base: [...ghostModules, practice],
    optional: [...traitModules, countedLiabilities, campaignTable, passports, budget, ...amendments],
    setup: setUpPractice,
    view: ghostView,
    imagine: imagineGhosts,
  };
}
