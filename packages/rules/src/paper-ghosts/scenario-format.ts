import { z } from "zod";
import type { Board } from "../map/board.ts";
import {
  checkCities,
  checkDistinct,
  checkDistinctCities,
  type Placed,
  placed,
  placedKeys,
} from "../scenario/checks.ts";
import { quote, ScenarioFault } from "../scenario/fault.ts";
import { count, id, ids, type ScenarioFormat } from "../scenario/format.ts";
import { AFFILIATIONS, world1961 } from "./map.ts";
import { EVENTS } from "./modules.ts";
import { type GhostScenario, paperGhostsStage, type ScenarioObjective } from "./scenario.ts";
import {
  AGENT_SUPPLY,
  AGENTS_PER_CITY,
  COVER_SPACES,
  ESCALATION,
  INCIDENT_SUPPLY,
  MAX_SURVEILLANCE,
  SAFEHOUSE_SUPPLY,
  TEAMS_PER_AFFILIATION,
  totalOf,
} from "./state.ts";
import { CHARACTERS } from "./traits/characters.ts";

const MAX_LIABILITIES = 100;

function checkSupply(path: string, noun: string, total: number, supply: number): void {
  if (total > supply) throw new ScenarioFault(path, `${total} ${noun} are more than the ${supply} there are`);
}

function checkObjective(
  board: Board,
  path: string,
  { targets, candidates, hidden }: ScenarioObjective,
): void {
  checkCities(board, placed(`${path}.targets`, targets ?? []));
  checkDistinctCities(board, placed(`${path}.candidates`, candidates));
  if (!targets && !candidates) throw new ScenarioFault(path, "it needs targets, or candidates and hidden");
  if ((candidates || hidden !== undefined) && !candidates?.includes(hidden ?? "")) {
    throw new ScenarioFault(`${path}.hidden`, `expected one of the candidates, found ${quote(hidden)}`);
  }
}

function check(scenario: GhostScenario, board: Board): void {
  const { teams = [], objectives = [], incidentEffects = {} } = scenario;
  for (const field of ["agents", "surveillance", "incidents", "incidentEffects"] as const) {
    checkCities(board, placedKeys(field, scenario[field]));
  }
  checkSupply("agents", "agents", totalOf(scenario.agents ?? {}), AGENT_SUPPLY);
  checkSupply("incidents", "incident tokens", totalOf(scenario.incidents ?? {}), INCIDENT_SUPPLY);
  checkDistinctCities(board, placed("safehouses", scenario.safehouses));
  checkCities(
    board,
    teams.map(({ city }, index): Placed => [`teams.${index}.city`, city]),
  );
  for (const kind of AFFILIATIONS) {
    const total = teams.filter(({ affiliation }) => affiliation === kind).length;
    checkSupply("teams", `${kind} teams`, total, TEAMS_PER_AFFILIATION);
  }
  const piles = ["threatDeck", "threatDiscard", "coldFile"] as const;
  checkDistinctCities(
    board,
    piles.flatMap((pile) => placed(pile, scenario[pile])),
  );
  for (const [card, { addAgents }] of Object.entries(incidentEffects)) {
    checkCities(board, placed(`incidentEffects.${card}.addAgents`, addAgents));
  }
  checkDistinct(objectives.map((objective, index): Placed => [`objectives.${index}.id`, objective.id]));
  for (const [index, objective] of objectives.entries())
    checkObjective(board, `objectives.${index}`, objective);
}

const affiliation = z.enum(AFFILIATIONS);

const objective = z.strictObject({
  id,
  status: z.enum(["open", "complete", "failed"]).optional(),
  targets: ids.min(1).nullish(),
  candidates: ids.min(1).optional(),
  hidden: id.optional(),
});

export const paperGhostsFormat: ScenarioFormat<GhostScenario> = {
  stage: paperGhostsStage,
  board: world1961,
  characters: CHARACTERS,
  events: EVENTS,
  marker: ESCALATION,
  fields: {
    agents: z.record(z.string(), count.max(AGENTS_PER_CITY)).optional(),
    surveillance: z.record(z.string(), count.max(MAX_SURVEILLANCE)).optional(),
    incidents: z.record(z.string(), count).optional(),
    safehouses: ids.max(SAFEHOUSE_SUPPLY).optional(),
    teams: z.array(z.strictObject({ affiliation, city: id })).optional(),
    escalations: count.optional(),
    threatDeck: ids.optional(),
    threatDiscard: ids.optional(),
    coldFile: ids.optional(),
    incidentEffects: z.record(z.string(), z.strictObject({ addAgents: ids.optional() })).optional(),
    objectives: z.array(objective).optional(),
  },
  seatFields: {
    cover: z.array(z.enum(COVER_SPACES)).optional(),
    liabilityCount: count.max(MAX_LIABILITIES).optional(),
  },
  cityFields: { region: id, affiliation, surveillance: count.max(MAX_SURVEILLANCE).optional() },
  check,
};
