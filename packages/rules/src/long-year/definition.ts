import { campaignTable } from "../campaign/table.ts";
import type { GameDefinition } from "../engine/game.ts";
import { RefusedError, refuse } from "../engine/refusal.ts";
import { characterModules, eventModules, outbreakModules } from "../outbreak/modules.ts";
import { deal } from "./deal.ts";
import { fundedEvents } from "./events/funded.ts";
import { standingEvents } from "./events/standing.ts";
import { objectives } from "./objectives.ts";
import { panic } from "./panic.ts";
import { pieces } from "./pieces.ts";
import { scarring } from "./scarring.ts";
import { APPRENTICE } from "./sheets.ts";
import type { YearModule, YearPosition, YearState, YearView } from "./state.ts";
import { scarModules } from "./traits/scars.ts";
import { firstUpgradeModules, laterUpgradeModules } from "./traits/upgrades.ts";
import { upgrading } from "./upgrading.ts";
import { imagineYear, yearView } from "./view.ts";
import { weaknesses } from "./weaknesses.ts";

export type YearDefinition = GameDefinition<YearState, YearView, YearPosition, never>;

export const firstCharacterModules: readonly YearModule[] = [...characterModules, { id: APPRENTICE }];

/** The game, with as many of its sealed modules as are given. */
export function defineYear(sealed: readonly YearModule[]): YearDefinition {
  return {
    id: "long-year",
    base: [
      ...outbreakModules,
      ...eventModules,
      fundedEvents,
      standingEvents,
      panic,
      scarring,
      weaknesses,
      pieces,
      objectives,
      deal,
      upgrading,
    ],
    optional: [
      campaignTable,
      ...firstCharacterModules,
      ...scarModules,
      ...firstUpgradeModules,
      ...laterUpgradeModules,
      ...sealed,
    ],
    setup() {
      throw new RefusedError(refuse("bad-setup", "The Long Year is played as a campaign."));
    },
    view: yearView,
    imagine: imagineYear,
  };
}
