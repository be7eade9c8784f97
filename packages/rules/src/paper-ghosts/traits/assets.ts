import { hasTrait } from "../../engine/state.ts";
import type { ModuleId, NoFields } from "../../engine/vocabulary.ts";
import { cityOf } from "../../play/pawns.ts";
import { removeAgents } from "../agents.ts";
import type { GhostModule } from "../state.ts";
import { adjusting, givingAnyCity, refunding, withLargerHand, withQuirk } from "./trait.ts";

declare module "../../engine/vocabulary.ts" {
  interface Steps {
    "tip-porter": NoFields;
  }
}

const alarmClock: GhostModule = {
  id: "alarm-clock",
  hooks: {
    actionsPerTurn: (count, { now }, seat) => (hasTrait(now, seat, "alarm-clock") ? count + 1 : count),
  },
};

const nightPorter: GhostModule = {
  id: "night-porter",
  hooks: {
    afterActions(steps, { now }) {
      if (hasTrait(now, now.active, "night-porter")) steps.unshift({ step: "tip-porter" });
    },
  },
  steps: { "tip-porter": (play) => removeAgents(play, cityOf(play, play.now.active), 1, "night-porter") },
};

/** Each with its price in budget units (P44). */
const PRICED: readonly [GhostModule, number][] = [
  [withLargerHand("false-bottom", 1), 1],
  [adjusting("fire-escape", "cover-to-incident", -1), 1],
  [withQuirk("airline-pass", "keeps-neutral-tickets"), 1],
  [refunding("skeleton-key", "safehouseBuilt"), 1],
  [refunding("seamans-book", { journey: "stow-away" }), 1],
  [refunding("motor-scooter", { journey: "drive" }), 2],
  [refunding("field-radio", "teamDriven"), 2],
  [adjusting("reversible-coat", "cover-to-surveillance", -1), 2],
  [adjusting("jewellers-loupe", "cards-to-identify", -1), 2],
  [adjusting("deportation-forms", "agents-neutralized", 1), 2],
  [givingAnyCity("diplomatic-bag"), 2],
  [nightPorter, 2],
  [withQuirk("suitcase-office", "works-without-safehouse"), 3],
  [adjusting("address-book", "cards-to-assemble", -1), 3],
  [alarmClock, 3],
];

export const assetModules: readonly GhostModule[] = PRICED.map(([module]) => module);

export const ASSET_PRICES: ReadonlyMap<ModuleId, number> = new Map(
  PRICED.map(([{ id }, price]) => [id, price]),
);
