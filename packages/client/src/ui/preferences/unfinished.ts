import { useReducer } from "react";

const PREFIX = "feverline.unfinished.";

/** Gives each reader the same object, and stands in where a browser refuses storage. */
const inMemory = new Map<string, unknown>();

export function readUnfinished<T>(key: string): T | undefined {
  if (inMemory.has(key)) return inMemory.get(key) as T | undefined;
  try {
    inMemory.set(key, JSON.parse(sessionStorage.getItem(PREFIX + key) ?? "null") ?? undefined);
  } catch {
    return undefined;
  }
  return readUnfinished(key);
}

/** `undefined` forgets it. */
export function keepUnfinished(key: string, value: unknown): void {
  inMemory.set(key, value);
  try {
    if (value === undefined) sessionStorage.removeItem(PREFIX + key);
    else sessionStorage.setItem(PREFIX + key, JSON.stringify(value));
  } catch {
    // It is kept in memory.
  }
}

/**
 * State for something that a person has half written or half read. It outlasts its component and a reload,
 * and stays within the browser's tab.
 */
export function useUnfinished<T>(key: string): [T | undefined, (value: T | undefined) => void] {
  const [, redraw] = useReducer((changes: number) => changes + 1, 0);
  return [
    readUnfinished<T>(key),
    (value) => {
      keepUnfinished(key, value);
      redraw();
    },
  ];
}
