import type { z } from "zod";
import type { Report } from "../engine/game.ts";
import type { View, Viewer } from "../engine/state.ts";
import { boardOf } from "../map/board.ts";
import { checkCommon, checkMap } from "./checks.ts";
import { disguise, undisguise } from "./disguise.ts";
import { unmetExpectations } from "./expectations.ts";
import { quote, ScenarioFault } from "./fault.ts";
import { type ScenarioFormat, schemaOf } from "./format.ts";
import { SCENARIO_FORMATS } from "./games.ts";
import { outcomeOf, reportOf, runScenario, type ScenarioOutcome } from "./run.ts";
import type { Scenario } from "./scenario.ts";

export interface PlayedScenario {
  outcome: ScenarioOutcome;
  /** A sentence for each expectation that failed. */
  unmet: string[];
  seatCount: number;
  reportFor(viewer: Viewer): Report<View>;
}

function parseJson(text: string): unknown {
  try {
    return disguise(JSON.parse(text.replace(/^\uFEFF/, "")));
  } catch (error) {
    const cause = error instanceof SyntaxError ? error.message.replace(/\s+/g, " ") : "nested too deeply";
    throw new ScenarioFault("", `not valid JSON: ${cause}`);
  }
}

function formatOf(json: unknown): ScenarioFormat {
  if (typeof json !== "object" || json === null || Array.isArray(json)) {
    throw new ScenarioFault("", "a scenario is a JSON object");
  }
  const game = "game" in json ? json.game : undefined;
  const format = SCENARIO_FORMATS.find(({ stage }) => stage.engine.id === game);
  if (format) return format;
  const games = SCENARIO_FORMATS.map(({ stage }) => stage.engine.id).join(", ");
  throw new ScenarioFault("game", `expected one of ${games}, found ${quote(game)}`);
}

function faultOf(issue: z.core.$ZodIssue): ScenarioFault {
  if (issue.code !== "unrecognized_keys") return new ScenarioFault(issue.path.join("."), issue.message);
  return new ScenarioFault([...issue.path, issue.keys[0]].join("."), "there is no such field");
}

function check(json: unknown, format: ScenarioFormat): Scenario {
  const parsed = schemaOf(format).safeParse(json);
  const issue = parsed.error?.issues[0];
  if (issue) throw faultOf(issue);
  const scenario = parsed.data as Scenario;
  const { map } = scenario;
  const board = map ? boardOf({ map }) : format.board;
  if (map) checkMap(map, board, format);
  checkCommon(scenario, board, format);
  format.check(scenario, board);
  return scenario;
}

/** Plays the text of a scenario file. Throws a `ScenarioFault` if the file has one. */
export function playScenarioFile(text: string): PlayedScenario {
  const json = parseJson(text);
  const format = formatOf(json);
  const scenario = check(json, format);
  const run = runScenario(format.stage, scenario);
  const outcome = undisguise(outcomeOf(format.stage, run));
  return {
    outcome,
    unmet: unmetExpectations(outcome, undisguise(scenario.expect)),
    seatCount: run.state.seats.length,
    reportFor: (viewer) => undisguise(reportOf(format.stage.engine, run, viewer)),
  };
}
