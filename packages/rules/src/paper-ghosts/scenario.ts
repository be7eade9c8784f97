import { bringIntoForce } from "../engine/steps.ts";
import type { CityId, SeatId } from "../engine/vocabulary.ts";
import { boardOf } from "../map/board.ts";
import { describeCommon, loadCommon, seatsOf } from "../scenario/position.ts";
import type { Scenario, ScenarioSeat, Stage } from "../scenario/scenario.ts";
import { assumeAlias, newAlias } from "./cover.ts";
import { objectiveFor } from "./deal.ts";
import { countedLiabilities } from "./definition.ts";
import { paperGhosts } from "./game.ts";
import { world1961 } from "./map.ts";
import {
  type Counts,
  type CoverSpace,
  type GhostState,
  type GhostView,
  identityOf,
  type Objective,
  type Team,
  withGhostPieces,
} from "./state.ts";
import { hasBeenPublic, hiddenTarget } from "./targets.ts";

interface GhostSeat extends ScenarioSeat {
  cover?: readonly CoverSpace[];
  liabilityCount?: number;
}

export interface ScenarioObjective {
  id: string;
  status?: Objective["status"];
  targets?: readonly CityId[] | null;
  candidates?: readonly CityId[];
  hidden?: CityId;
}

export interface GhostScenario extends Scenario<GhostSeat> {
  agents?: Counts;
  surveillance?: Counts;
  incidents?: Counts;
  safehouses?: readonly CityId[];
  teams?: readonly Team[];
  escalations?: number;
  threatDeck?: readonly CityId[];
  threatDiscard?: readonly CityId[];
  coldFile?: readonly CityId[];
  incidentEffects?: Record<CityId, { addAgents?: readonly CityId[] }>;
  objectives?: readonly ScenarioObjective[];
}

function withoutZeros(counts: Counts = {}): Counts {
  return Object.fromEntries(Object.entries(counts).filter(([, count]) => count > 0));
}

function loadAlias(
  state: GhostState,
  seat: SeatId,
  { character, cover = [], liabilityCount = 0 }: GhostSeat,
): void {
  if (cover.length === 0 && liabilityCount === 0) return;
  const id = `alias-${seat}`;
  const alias = newAlias({ id, character: character ?? null, name: id, face: [], ability: null });
  alias.revealed = Array.from({ length: liabilityCount }, () => "liability");
  alias.concealed = cover.length;
  assumeAlias(state, seat, alias, [...cover]);
}

function loadObjective(state: GhostState, given: ScenarioObjective): Objective {
  const { id, status = "open", targets, candidates = [], hidden } = given;
  if (hidden !== undefined) state.hidden.push({ objective: id, city: hidden });
  return {
    ...objectiveFor({ id, title: id, text: "" }, { candidates: [...candidates] }),
    status,
    targets: targets ? [...targets] : null,
    ruledOut: candidates.filter((city) => hasBeenPublic(state, city)),
  };
}

function load(scenario: GhostScenario): GhostState {
  const state = withGhostPieces(loadCommon(scenario, world1961));
  bringIntoForce(state, countedLiabilities.id);
  for (const [seat, given] of seatsOf(scenario).entries()) loadAlias(state, seat, given);
  state.agents = withoutZeros(scenario.agents);
  state.surveillance = withoutZeros(scenario.surveillance);
  state.incidents = withoutZeros(scenario.incidents);
  state.safehouses = [...(scenario.safehouses ?? [boardOf(state).headquarters])];
  state.teams = (scenario.teams ?? []).map(({ affiliation, city }) => ({ affiliation, city }));
  state.escalations = scenario.escalations ?? 0;
  state.threatDeck = [...(scenario.threatDeck ?? [])];
  state.threatDiscard = [...(scenario.threatDiscard ?? [])];
  state.coldFile = [...(scenario.coldFile ?? [])];
  state.incidentEffects = Object.fromEntries(
    Object.entries(scenario.incidentEffects ?? {}).map(([card, { addAgents = [] }]) => [
      card,
      { kind: "reinforcements", cities: [...addAgents] },
    ]),
  );
  state.objectives = (scenario.objectives ?? []).map((objective) => loadObjective(state, objective));
  return state;
}

function describeObjective(state: GhostState, objective: Objective): ScenarioObjective {
  const { id, status, targets, candidates } = objective;
  const unknown = candidates.length > 0 ? { candidates, hidden: hiddenTarget(state, objective) } : {};
  return { id, status, ...(targets ? { targets } : {}), ...unknown };
}

function describeSeat(state: GhostState, seat: SeatId): GhostSeat {
  const revealed = identityOf(state, seat).alias?.revealed ?? [];
  return {
    cover: state.cover[seat],
    liabilityCount: revealed.filter((space) => space === "liability").length,
  };
}

function describe(state: GhostState): GhostScenario {
  const { agents, surveillance, incidents, safehouses, teams, escalations } = state;
  const { threatDeck, threatDiscard, coldFile } = state;
  const effects = Object.entries(state.incidentEffects ?? {}).flatMap(([card, effect]) =>
    effect.kind === "reinforcements" ? [[card, { addAgents: effect.cities }] as const] : [],
  );
  return {
    ...describeCommon(state, (seat) => describeSeat(state, seat)),
    ...{
      agents,
      surveillance,
      incidents,
      safehouses,
      teams,
      escalations,
      threatDeck,
      threatDiscard,
      coldFile,
    },
    incidentEffects: Object.fromEntries(effects),
    objectives: state.objectives.map((objective) => describeObjective(state, objective)),
  };
}

export const paperGhostsStage: Stage<GhostScenario, GhostState, GhostView> = {
  engine: paperGhosts,
  load,
  describe,
};
