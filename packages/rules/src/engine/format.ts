import type { State } from "./state.ts";

type Upgrade = (state: object) => object;

/** `UPGRADES[n]` turns format `n + 1` into the next. Each is pure, and is never changed once released. */
const UPGRADES: readonly Upgrade[] = [];

export const STATE_FORMAT: number = UPGRADES.length + 1;

/** Brings a stored state up to the current format. */
export function openState(stored: { format: number }): State {
  const { format } = stored;
  if (!Number.isInteger(format) || format < 1) throw new Error("This is not a stored game.");
  if (format > STATE_FORMAT) {
    throw new Error(`This game was stored in format ${format}; this release reads up to ${STATE_FORMAT}.`);
  }
  const upgraded = UPGRADES.slice(format - 1).reduce<object>((state, upgrade) => upgrade(state), stored);
  return { ...upgraded, format: STATE_FORMAT } as State;
}
