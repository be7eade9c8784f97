import type { OutbreakScenario } from "../outbreak/scenario.ts";
import { outbreakFormat } from "../outbreak/scenario-format.ts";
import type { ScenarioFormat } from "../scenario/format.ts";
import { rapidResponseStage } from "./scenario.ts";

export const rapidResponseFormat: ScenarioFormat<OutbreakScenario> = {
  ...outbreakFormat,
  stage: rapidResponseStage,
};
