import type { CityId } from "../engine/vocabulary.ts";
import { boardOf } from "../map/board.ts";
import { world } from "../map/world.ts";
import { loadCommon } from "../scenario/position.ts";
import type { Scenario, ScenarioSeat } from "../scenario/scenario.ts";
import { setCases } from "./cases.ts";
import { withOutbreakPieces } from "./setup.ts";
import type { OutbreakState } from "./state.ts";
import { STRAINS, type Strain } from "./strains.ts";

interface OutbreakFields {
  cases?: Record<CityId, Partial<Record<Strain, number>>>;
  labs?: readonly CityId[];
  cures?: Partial<Record<Strain, "cured" | "eradicated">>;
  outbreaks?: number;
  epidemics?: number;
  infectionDeck?: readonly CityId[];
  infectionDiscard?: readonly CityId[];
}

export interface OutbreakScenario<Seat extends ScenarioSeat = ScenarioSeat>
  extends Scenario<Seat>,
    OutbreakFields {}

export function loadOutbreak(scenario: OutbreakScenario): OutbreakState {
  const state = withOutbreakPieces(loadCommon(scenario, world));
  for (const [city, here] of Object.entries(scenario.cases ?? {})) {
    for (const strain of STRAINS) setCases(state, city, strain, here[strain] ?? 0);
  }
  for (const strain of STRAINS) state.cures[strain] = scenario.cures?.[strain] ?? "none";
  state.labs = [...(scenario.labs ?? [boardOf(state).headquarters])];
  state.outbreaks = scenario.outbreaks ?? 0;
  state.epidemics = scenario.epidemics ?? 0;
  state.infectionDeck = [...(scenario.infectionDeck ?? [])];
  state.infectionDiscard = [...(scenario.infectionDiscard ?? [])];
  return state;
}

/** The fields that the outbreak games add to `describeCommon`. */
export function describeOutbreak(state: OutbreakState): OutbreakFields {
  const { cases, labs, outbreaks, epidemics, infectionDeck, infectionDiscard } = state;
  const cures = Object.fromEntries(Object.entries(state.cures).filter(([, status]) => status !== "none"));
  return { cases, labs, cures, outbreaks, epidemics, infectionDeck, infectionDiscard };
}
