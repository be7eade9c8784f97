import type { OutbreakScenario } from "../outbreak/scenario.ts";
import { rapidResponseStage } from "../rapid-response/scenario.ts";
import { TestTable } from "./table.ts";

/** Sloe cities, far from where the tests play. */
export const QUIET_DRAWS = ["suva", "perth", "darwin", "cebu", "sydney", "singapore"];
export const QUIET_INFECTIONS = ["sapporo", "busan", "yangon", "colombo", "perth", "suva"];

export const RIME = ["dublin", "lisbon", "naples", "kyiv", "tbilisi", "murmansk", "irkutsk", "yakutsk"];

/** Two ordinary seats in Atlanta, and decks that disturb nothing, unless the position says otherwise. */
export function table(position: Partial<OutbreakScenario> = {}) {
  return new TestTable(rapidResponseStage, {
    game: "rapid-response",
    playerDeck: QUIET_DRAWS,
    infectionDeck: QUIET_INFECTIONS,
    ...position,
  });
}
