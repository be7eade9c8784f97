import type { Engine } from "../engine/game.ts";
import type { GameId, Hands, State, View } from "../engine/state.ts";
import type { CardId, CityId, SeatId } from "../engine/vocabulary.ts";
import type { MapData } from "../map/board.ts";

export interface ScenarioSeat {
  character?: string | null;
  city?: CityId;
  hand?: readonly CardId[];
  stored?: CardId | null;
}

/** Its arguments may be anything: the engine judges them, as it would a player's. */
export interface ScenarioCommand {
  do: string;
  seat?: SeatId;
  [argument: string]: unknown;
}

/** The fields that every game's scenarios have. A game extends it with its own. */
export interface Scenario<Seat extends ScenarioSeat = ScenarioSeat> {
  title?: string;
  rules?: readonly string[];
  game: GameId;
  map?: MapData;
  seed?: string | number;
  hands?: Hands;
  seats?: readonly Seat[];
  active?: SeatId;
  actionsLeft?: number;
  playerDeck?: readonly CardId[];
  playerDiscard?: readonly CardId[];
  windows?: "auto" | "manual";
  commands?: readonly ScenarioCommand[];
  expect?: Record<string, unknown>;
}

/** How a game's scenarios are put on its engine. None of this needs zod, so a browser can use it. */
export interface Stage<T extends Scenario = Scenario, S extends State = State, V extends View = View> {
  engine: Engine<S, V, never>;
  /** The position exactly as given: no rule is applied to it. */
  load(scenario: T): S;
  /** The position's fields, as they now stand. */
  describe(state: S): object;
}
