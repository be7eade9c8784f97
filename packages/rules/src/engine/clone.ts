import type { State } from "./state.ts";

/** A deep copy of plain JSON, several times quicker than `structuredClone`. */
export function clone<T>(value: T): T {
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map(clone) as T;
  const copy = { ...value };
  for (const key in copy) {
    const field = copy[key];
    if (typeof field === "object" && field !== null) copy[key] = clone(field);
  }
  return copy;
}

/** The map, the module list and the undo patches are never changed in place, so copies share them. */
export function cloneState<S extends State>(state: S): S {
  const { map, modules, undo } = state;
  const copy = clone<S>({ ...state, map: "", modules: [], undo: null });
  copy.map = map;
  copy.modules = modules;
  copy.undo = undo;
  return copy;
}
