import { longYearFormat } from "../long-year/scenario-format.ts";
import { paperGhostsFormat } from "../paper-ghosts/scenario-format.ts";
import { rapidResponseFormat } from "../rapid-response/scenario-format.ts";
import type { ScenarioFormat } from "./format.ts";

/** The games that a scenario file can name. */
export const SCENARIO_FORMATS: readonly ScenarioFormat[] = [
  rapidResponseFormat,
  longYearFormat,
  paperGhostsFormat,
];
