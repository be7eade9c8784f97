import type { CardId } from "../engine/vocabulary.ts";
import { arranging } from "../play/arrange.ts";
import { drawWindows } from "../play/draw-windows.ts";
import { commonModules } from "../play/modules.ts";
import { relocation } from "../play/relocation.ts";
import { agents } from "./agents.ts";
import { cover } from "./cover.ts";
import { deal } from "./deal.ts";
import { bankHoliday, misfiled, overtime, powerCut, steamedEnvelope } from "./events/delays.ts";
import {
  leftLuggage,
  officialDenial,
  recallTelegram,
  tipOff,
  touringOrchestra,
  vacantFlat,
} from "./events/favours.ts";
import { incidents } from "./incidents.ts";
import { objectives } from "./objectives.ts";
import { safehouses } from "./safehouses.ts";
import { ESCALATION, type GhostModule, type GhostState } from "./state.ts";
import { targets } from "./targets.ts";
import { teams } from "./teams.ts";
import { threat } from "./threat.ts";
import { countedThreatDeck, threatDeck } from "./threat-deck.ts";
import { abilityModules } from "./traits/abilities.ts";
import { assetModules } from "./traits/assets.ts";
import { characterModules } from "./traits/characters.ts";
import { liabilityModules, pickingLiabilities } from "./traits/liabilities.ts";
import { travel } from "./travel.ts";

/** Each one's id is its card's. */
const eventModules: readonly GhostModule[] = [
  relocation("sleeper-train"),
  bankHoliday,
  steamedEnvelope,
  vacantFlat,
  recallTelegram,
  overtime,
  misfiled,
  powerCut,
  leftLuggage,
  tipOff,
  officialDenial,
  touringOrchestra,
];

export const EVENTS: readonly CardId[] = eventModules.map(({ id }) => id);

/** Those that the practice mission has, and that a campaign starts with. */
export const FIRST_EVENTS: readonly CardId[] = EVENTS.slice(0, 6);

/** What every game has. The sweep comes before the draw (P12) because of this order. */
export const ghostModules: readonly GhostModule[] = [
  ...commonModules,
  deal,
  cover,
  pickingLiabilities,
  travel,
  agents,
  safehouses,
  teams,
  targets,
  objectives,
  threatDeck,
  arranging(countedThreatDeck),
  threat,
  drawWindows<GhostState>(ESCALATION, (state) => state.skipThreat),
  incidents,
  ...eventModules,
];

/** In force while some seat has them. */
export const traitModules: readonly GhostModule[] = [
  ...characterModules,
  ...abilityModules,
  ...assetModules,
  ...liabilityModules,
];
