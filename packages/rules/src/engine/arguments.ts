import { isCity } from "../map/board.ts";
import type { Scene } from "./module.ts";
import { type Refusal, refuse } from "./refusal.ts";

const MAX_TEXT_LENGTH = 200;
const MAX_LIST_LENGTH = 64;

function isText(value: unknown): value is string {
  return typeof value === "string" && value.length <= MAX_TEXT_LENGTH;
}

function isList(value: unknown): value is string[] {
  return Array.isArray(value) && value.length <= MAX_LIST_LENGTH && value.every(isText);
}

interface Kind {
  noun: string;
  fits(value: unknown, scene: Scene): boolean;
}

const KINDS = {
  city: { noun: "a city on this map", fits: (value, { board }) => isText(value) && isCity(board, value) },
  cities: {
    noun: "a list of cities on this map",
    fits: (value, { board }) => isList(value) && value.every((city) => isCity(board, city)),
  },
  seat: {
    noun: "a seat at this table",
    fits: (value, { now }) => typeof value === "number" && now.seats[value] !== undefined,
  },
  id: { noun: "a name", fits: isText },
  ids: { noun: "a list of names", fits: isList },
  count: { noun: "a whole number", fits: (value) => Number.isSafeInteger(value) && (value as number) >= 0 },
  flag: { noun: "true or false", fits: (value) => typeof value === "boolean" },
} satisfies Record<string, Kind>;

type KindName = keyof typeof KINDS;

/** The kind of each of a command's arguments. A `?` marks one that may be left out. */
export type ArgumentKinds<C> = {
  [K in Exclude<keyof C, "do" | "prompt" | "onward">]-?: undefined extends C[K] ? `${KindName}?` : KindName;
};

export interface Signature {
  kinds: ReadonlyMap<string, Kind>;
  required: readonly string[];
}

export function signatureOf(args: Record<string, string>): Signature {
  const entries = Object.entries(args);
  return {
    kinds: new Map(entries.map(([name, kind]) => [name, KINDS[kind.replace("?", "") as KindName]])),
    required: entries.filter(([, kind]) => !kind.endsWith("?")).map(([name]) => name),
  };
}

export function missingArgument(name: string): Refusal {
  return refuse("missing-argument", `That move needs "${name}".`);
}

export function extraArgument(name: string): Refusal {
  return refuse("extra-argument", `That move takes no "${name.slice(0, 40)}".`);
}

export function checkArguments(scene: Scene, signature: Signature, command: object): Refusal | undefined {
  const given = command as Record<string, unknown>;
  for (const name in given) {
    const value = given[name];
    if (name === "do" || name === "prompt" || name === "onward" || value === undefined) continue;
    const kind = signature.kinds.get(name);
    if (!kind) return extraArgument(name);
    if (!kind.fits(value, scene)) return refuse("bad-argument", `"${name}" must be ${kind.noun}.`);
  }
  for (const name of signature.required) if (given[name] === undefined) return missingArgument(name);
  return undefined;
}
