import type { State } from "./state.ts";

type Upgrade = (state: object) => object;

/** `UPGRADES[n]` turns format `n + 1` into the next. Each is pure, and is never changed once released. */
const UPGRADES: readonly Upgrade[] = [];

export const STATE_FORMAT: number = UPGRADES.length + 1;

/** Runs what is stored through the upgrades that it has yet to have. */
export function upgraded(stored: { format: number }, upgrades: readonly Upgrade[], noun: string): object {
  const { format } = stored;
  const current = upgrades.length + 1;
  if (!Number.isInteger(format) || format < 1) throw new Error(`This is not a stored ${noun}.`);
  if (format > current) {
    throw new Error(`This ${noun} was stored in format ${format}; this release reads up to ${current}.`);
  }
  return {
    ...upgrades.slice(format - 1).reduce<object>((data, upgrade) => upgrade(data), stored),
    format: current,
  };
}

/** Brings a stored state up to the current format. */
export function openState(stored: { format: number }): State {
  return upgraded(stored, UPGRADES, "game") as State;
}
