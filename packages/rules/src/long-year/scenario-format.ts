import { z } from "zod";
import { outbreakFormat } from "../outbreak/scenario-format.ts";
import { LAB_SUPPLY } from "../outbreak/state.ts";
import { checkCities, checkDistinctCities, placed, placedKeys } from "../scenario/checks.ts";
import { count, ids, type ScenarioFormat } from "../scenario/format.ts";
import { firstCharacterModules } from "./definition.ts";
import { MAX_PANIC } from "./panic.ts";
import { MAX_SCARS } from "./scarring.ts";
import { longYearStage, type YearScenario } from "./scenario.ts";

export const longYearFormat: ScenarioFormat<YearScenario> = {
  ...outbreakFormat,
  stage: longYearStage,
  characters: firstCharacterModules.map(({ id }) => id),
  fields: {
    ...outbreakFormat.fields,
    panic: z.record(z.string(), count.max(MAX_PANIC)).optional(),
    startingLabs: ids.max(LAB_SUPPLY).optional(),
  },
  seatFields: { scarCount: count.max(MAX_SCARS).optional() },
  check(scenario, board) {
    outbreakFormat.check(scenario, board);
    checkCities(board, placedKeys("panic", scenario.panic));
    checkDistinctCities(board, placed("startingLabs", scenario.startingLabs));
  },
};
