import type { GhostModule } from "../state.ts";
import { adjusting, givingAnyCity, refunding, withLargerHand, withQuirk } from "./trait.ts";

/** A character's own trade, which goes with every alias. Each module's id is its character's. */
export const characterModules: readonly GhostModule[] = [
  adjusting("auditor", "cards-to-identify", -1),
  withQuirk("forger", "one-odd-card"),
  givingAnyCity("interpreter"),
  refunding("dispatcher", "teamDriven"),
  withLargerHand("registrar", 2),
];

export const CHARACTERS: readonly string[] = characterModules.map(({ id }) => id);
