import type { State } from "../engine/state.ts";
import type { Board } from "../map/board.ts";
import { boardOf } from "../map/board.ts";
import { blankState } from "../play/blank.ts";
import { ACTIONS_PER_TURN } from "../play/turn.ts";
import type { Scenario, ScenarioSeat } from "./scenario.ts";

const DEFAULT_SEED = "scenario";
const DEFAULT_SEATS: readonly ScenarioSeat[] = [{}, {}];

export function seatsOf<Seat extends ScenarioSeat>({ seats }: Scenario<Seat>): readonly Seat[] {
  return seats ?? (DEFAULT_SEATS as readonly Seat[]);
}

/** The part of a position that all games share. A character is taken to be the id of its module. */
export function loadCommon(scenario: Scenario, gameMap: Board): State {
  const seats = seatsOf(scenario);
  const map = scenario.map ?? gameMap.data.id ?? gameMap.data;
  const state = blankState(scenario.game, map, scenario.hands ?? "open", {
    seed: String(scenario.seed ?? DEFAULT_SEED),
    runners: seats.map((_seat, person) => ({ person, bot: false, host: person === 0 })),
    options: undefined,
  });
  state.seats = seats.map(({ character = null, city, hand = [], stored = null }) => ({
    character,
    traits: character === null ? [] : [character],
    city: city ?? boardOf(state).headquarters,
    stored,
    hand: [...hand],
  }));
  state.modules = [...new Set(state.seats.flatMap(({ traits }) => traits))];
  for (const player of state.players) player.windows = scenario.windows === "manual" ? "always" : "never";
  state.phase = "actions";
  state.turn = 1;
  state.active = scenario.active ?? 0;
  state.actionsLeft = scenario.actionsLeft ?? ACTIONS_PER_TURN;
  state.playerDeck = [...(scenario.playerDeck ?? [])];
  state.playerDiscard = [...(scenario.playerDiscard ?? [])];
  return state;
}

/** `seatFields` gives what the game adds to each seat. */
export function describeCommon(state: State, seatFields: (seat: number) => object = () => ({})): Scenario {
  return {
    game: state.game,
    ...(typeof state.map === "string" ? {} : { map: state.map }),
    hands: state.hands,
    seats: state.seats.map(({ character, city, hand, stored }, seat) => ({
      character,
      city,
      hand,
      stored,
      ...seatFields(seat),
    })),
    active: state.active,
    actionsLeft: state.actionsLeft,
    playerDeck: state.playerDeck,
    playerDiscard: state.playerDiscard,
  };
}
