import { useSyncExternalStore } from "react";

/** A choice kept in this browser, one of a fixed list. */
export interface Preference<Value extends string> {
  get(): Value;
  set(value: Value): void;
  subscribe(listener: () => void): () => void;
}

/** The first of the values is the default. */
export function preference<const Value extends string>(
  name: string,
  values: readonly [Value, ...Value[]],
): Preference<Value> {
  const key = `feverline.${name}`;
  const listeners = new Set<() => void>();
  const stored = readStored(key);
  let current = values.find((value) => value === stored) ?? values[0];
  return {
    get: () => current,
    set(value) {
      current = value;
      writeStored(key, value);
      for (const listener of listeners) listener();
    },
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}

export function usePreference<Value extends string>(choice: Preference<Value>): Value {
  return useSyncExternalStore(choice.subscribe, choice.get);
}

export function readStored(key: string): string | null {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

export function writeStored(key: string, value: string): void {
  try {
    localStorage.setItem(key, value);
  } catch {
    // A browser may refuse storage. The choice then lasts until the page is closed.
  }
}
