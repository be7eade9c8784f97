import type { CardId, CityId } from "../engine/vocabulary.ts";

/** Each game adds what its own cities have, such as a strain. */
export interface CityData {
  id: CityId;
  name?: string;
  lon?: number;
  lat?: number;
  population?: number;
  /** The side that has room for the name: n, e, s or w. */
  label?: string;
}

export interface MapData {
  id?: string;
  headquarters: CityId;
  cities: CityData[];
  routes: [CityId, CityId][];
}

export interface City extends CityData {
  name: string;
  /** Its place in `Board.cities`. */
  index: number;
  /** In order of id (R28). */
  neighbours: readonly CityId[];
}

/** A map, indexed for play. */
export interface Board {
  readonly data: MapData;
  readonly headquarters: CityId;
  readonly cities: readonly City[];
  readonly ids: readonly CityId[];
  readonly byId: ReadonlyMap<CityId, City>;
}

const builtIn = new Map<string, Board>();
let latest: { id: string; board: Board } | undefined;
const custom = new WeakMap<MapData, Board>();

function indexMap(data: MapData): Board {
  const neighbours = new Map(data.cities.map(({ id }) => [id, new Set<CityId>()]));
  for (const [a, b] of data.routes) {
    neighbours.get(a)?.add(b);
    neighbours.get(b)?.add(a);
  }
  const cities = data.cities.map((city, index) => ({
    // Listed before the spread, these give every city one shape, which keeps reading them quick.
    index,
    neighbours: [...(neighbours.get(city.id) ?? [])].sort(),
    name: city.id,
    ...city,
  }));
  return {
    data,
    headquarters: data.headquarters,
    cities,
    ids: cities.map(({ id }) => id),
    byId: new Map(cities.map((city) => [city.id, city])),
  };
}

/** Makes a map one that states can name by its id. */
export function defineMap(data: MapData & { id: string }): Board {
  const board = indexMap(data);
  builtIn.set(data.id, board);
  return board;
}

export function boardOf({ map }: { map: string | MapData }): Board {
  if (typeof map === "string") {
    if (latest?.id !== map) {
      const board = builtIn.get(map);
      if (!board) throw new RangeError(`There is no map called ${map}`);
      latest = { id: map, board };
    }
    return latest.board;
  }
  const board = custom.get(map) ?? indexMap(map);
  custom.set(map, board);
  return board;
}

export function cityAt(board: Board, id: CityId): City {
  const city = board.byId.get(id);
  if (!city) throw new RangeError(`There is no city called ${id}`);
  return city;
}

export function isCity(board: Board, card: CardId): boolean {
  return board.byId.has(card);
}

/** A card's or city's name, for a refusal's sentence. */
export function nameOf(board: Board, card: CardId): string {
  return board.byId.get(card)?.name ?? card;
}

/** Remembers something that is derived from a board alone. */
export function perBoard<T>(derive: (board: Board) => T): (board: Board) => T {
  const cache = new WeakMap<Board, T>();
  let last: { board: Board; value: T } | undefined;
  return (board) => {
    if (last?.board === board) return last.value;
    const value = cache.get(board) ?? derive(board);
    cache.set(board, value);
    last = { board, value };
    return value;
  };
}
