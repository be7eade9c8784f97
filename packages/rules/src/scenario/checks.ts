import type { CardId, CityId } from "../engine/vocabulary.ts";
import { type Board, isCity, type MapData } from "../map/board.ts";
import { quote, ScenarioFault } from "./fault.ts";
import type { ScenarioFormat } from "./format.ts";
import { seatsOf } from "./position.ts";
import type { Scenario } from "./scenario.ts";

/** An id, with its path in the file. */
export type Placed = readonly [path: string, id: string];

export function placed(path: string, ids: readonly string[] = []): Placed[] {
  return ids.map((id, index) => [`${path}.${index}`, id]);
}

/** The keys of a field such as `cases`. */
export function placedKeys(path: string, byId: object = {}): Placed[] {
  return Object.keys(byId).map((id) => [`${path}.${id}`, id]);
}

export function checkCities(board: Board, ids: readonly Placed[]): void {
  for (const [path, id] of ids) {
    if (!isCity(board, id)) throw new ScenarioFault(path, `${quote(id)} is not a city on this map`);
  }
}

export function checkDistinct(ids: readonly Placed[]): void {
  const seen = new Map<string, string>();
  for (const [path, id] of ids) {
    const first = seen.get(id);
    if (first !== undefined) throw new ScenarioFault(path, `${quote(id)} is also at ${first}`);
    seen.set(id, path);
  }
}

/** For a deck of city cards with its discard, or the sites of a structure. */
export function checkDistinctCities(board: Board, ids: readonly Placed[]): void {
  checkCities(board, ids);
  checkDistinct(ids);
}

export function checkMap(map: MapData, board: Board, format: ScenarioFormat): void {
  const ids = map.cities.map(({ id }, index): Placed => [`map.cities.${index}.id`, id]);
  checkDistinct(ids);
  for (const [path, id] of ids) {
    if (id === format.marker || format.events.includes(id)) {
      throw new ScenarioFault(path, `${quote(id)} is the id of another card`);
    }
  }
  checkCities(board, [["map.headquarters", map.headquarters]]);
  map.routes.forEach((route: readonly CityId[], index) => {
    checkDistinctCities(board, placed(`map.routes.${index}`, route));
  });
}

function checkPlayerCards(scenario: Scenario, board: Board, { marker, events }: ScenarioFormat): void {
  const piles = [
    ...placed("playerDeck", scenario.playerDeck),
    ...placed("playerDiscard", scenario.playerDiscard),
  ];
  const held = seatsOf(scenario).flatMap(({ hand, stored }, seat): Placed[] => [
    ...placed(`seats.${seat}.hand`, hand),
    ...(stored ? [[`seats.${seat}.stored`, stored] as const] : []),
  ]);
  const cards = [...held, ...piles.filter(([, card]) => card !== marker)];
  const isCard = (card: CardId): boolean => isCity(board, card) || events.includes(card);
  for (const [path, card] of cards) {
    if (!isCard(card)) throw new ScenarioFault(path, `${quote(card)} is not a city or an event of this game`);
  }
  checkDistinct(cards);
}

/** What the schema cannot see in the fields that every game has. */
export function checkCommon(scenario: Scenario, board: Board, format: ScenarioFormat): void {
  const seats = seatsOf(scenario);
  if ((scenario.active ?? 0) >= seats.length) {
    throw new ScenarioFault("active", `there is no seat ${scenario.active}: seats count from 0`);
  }
  seats.forEach(({ character, city, stored }, seat) => {
    if (city !== undefined) checkCities(board, [[`seats.${seat}.city`, city]]);
    if (character && !format.characters.includes(character)) {
      throw new ScenarioFault(
        `seats.${seat}.character`,
        `${quote(character)} is not a character of this game`,
      );
    }
    if (stored && !format.events.includes(stored)) {
      throw new ScenarioFault(`seats.${seat}.stored`, `${quote(stored)} is not an event of this game`);
    }
  });
  checkPlayerCards(scenario, board, format);
}
