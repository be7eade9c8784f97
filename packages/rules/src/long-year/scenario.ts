import type { CityId } from "../engine/vocabulary.ts";
import { boardOf } from "../map/board.ts";
import { eventModules } from "../outbreak/modules.ts";
import { describeOutbreak, loadOutbreak, type OutbreakScenario } from "../outbreak/scenario.ts";
import { STRAINS } from "../outbreak/strains.ts";
import { describeCommon, seatsOf } from "../scenario/position.ts";
import type { ScenarioSeat, Stage } from "../scenario/scenario.ts";
import { longYear } from "./game.ts";
import { unmarkedWorld, withYearFacts, type YearState, type YearView } from "./state.ts";

interface YearSeat extends ScenarioSeat {
  scarCount?: number;
}

export interface YearScenario extends OutbreakScenario<YearSeat> {
  panic?: Record<CityId, number>;
  startingLabs?: readonly CityId[];
}

function load(scenario: YearScenario): YearState {
  const table = loadOutbreak(scenario);
  const board = boardOf(table);
  const state = withYearFacts(table, unmarkedWorld(board.headquarters));
  state.panic = Object.fromEntries(Object.entries(scenario.panic ?? {}).filter(([, level]) => level > 0));
  state.startingLabs = [...(scenario.startingLabs ?? state.startingLabs)];
  for (const [seat, { character, scarCount = 0 }] of seatsOf(scenario).entries()) {
    state.scarCounts[seat] = scarCount;
    // A seat that leaves its character out is an ordinary one, and can be scarred.
    if (character === null) state.substitutes.push(seat);
  }
  // Not just those that the position lists: this is public, and the deck and the hands may not be.
  state.fundedEvents = eventModules.map(({ id }) => id);
  const goal = { kind: "cures", count: STRAINS.length } as const;
  state.objectives = [
    { id: "cures", title: "Four cures", text: "Cure all four strains.", goal, status: "open" },
  ];
  return state;
}

function describeSeat({ seats, substitutes, scarCounts }: YearState, seat: number): YearSeat {
  const character = substitutes.includes(seat) ? null : (seats[seat]?.character ?? undefined);
  return { character, scarCount: scarCounts[seat] };
}

/** January's rules, with no story. */
export const longYearStage: Stage<YearScenario, YearState, YearView> = {
  engine: longYear,
  load,
  describe: (state) => ({
    ...describeCommon(state, (seat) => describeSeat(state, seat)),
    ...describeOutbreak(state),
    panic: state.panic,
    startingLabs: state.startingLabs,
  }),
};
