import { useSyncExternalStore } from "react";

/** A value that React can follow. */
export interface Readable<T> {
  state(): T;
  subscribe(listener: () => void): () => void;
}

export interface Store<T> extends Readable<T> {
  update(change: Partial<T>): void;
}

export interface Channel<T> {
  listen(listener: (message: T) => void): () => void;
  emit(message: T): void;
}

export function createChannel<T>(): Channel<T> {
  const listeners = new Set<(message: T) => void>();
  return {
    listen(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    emit(message) {
      for (const listener of [...listeners]) listener(message);
    },
  };
}

export function createStore<T extends object>(first: T): Store<T> {
  const changes = createChannel<void>();
  let current = first;
  return {
    state: () => current,
    subscribe: changes.listen,
    update(change) {
      current = { ...current, ...change };
      changes.emit();
    },
  };
}

export function useStore<T>(store: Readable<T>): T {
  return useSyncExternalStore(store.subscribe, store.state);
}
