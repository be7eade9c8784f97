import { z } from "zod";
import type { Board } from "../map/board.ts";
import { world } from "../map/world.ts";
import { checkCities, checkDistinctCities, placed, placedKeys } from "../scenario/checks.ts";
import { ScenarioFault } from "../scenario/fault.ts";
import { count, ids, type ScenarioFormat } from "../scenario/format.ts";
import { EPIDEMIC } from "./epidemic.ts";
import { characterModules, eventModules } from "./modules.ts";
import type { OutbreakScenario } from "./scenario.ts";
import { CASES_PER_CITY, CASES_PER_STRAIN, LAB_SUPPLY } from "./state.ts";
import { STRAINS } from "./strains.ts";

function byStrain(value: z.ZodType): z.ZodType {
  return z.strictObject(Object.fromEntries(STRAINS.map((strain) => [strain, value.optional()])));
}

function check(scenario: OutbreakScenario, board: Board): void {
  checkCities(board, placedKeys("cases", scenario.cases));
  for (const strain of STRAINS) {
    const total = Object.values(scenario.cases ?? {}).reduce((sum, here) => sum + (here[strain] ?? 0), 0);
    if (total > CASES_PER_STRAIN) {
      throw new ScenarioFault(
        "cases",
        `${total} ${strain} cases are more than the ${CASES_PER_STRAIN} there are`,
      );
    }
  }
  checkDistinctCities(board, placed("labs", scenario.labs));
  checkDistinctCities(board, [
    ...placed("infectionDeck", scenario.infectionDeck),
    ...placed("infectionDiscard", scenario.infectionDiscard),
  ]);
}

/** What both outbreak games' scenario files have. */
export const outbreakFormat: Omit<ScenarioFormat<OutbreakScenario>, "stage"> = {
  board: world,
  characters: characterModules.map(({ id }) => id),
  events: eventModules.map(({ id }) => id),
  marker: EPIDEMIC,
  fields: {
    cases: z.record(z.string(), byStrain(count.max(CASES_PER_CITY))).optional(),
    labs: ids.max(LAB_SUPPLY).optional(),
    cures: byStrain(z.enum(["cured", "eradicated"])).optional(),
    outbreaks: count.optional(),
    epidemics: count.optional(),
    infectionDeck: ids.optional(),
    infectionDiscard: ids.optional(),
  },
  seatFields: {},
  cityFields: { strain: z.enum(STRAINS) },
  check,
};
