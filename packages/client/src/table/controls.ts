import type { View } from "@feverline/rules/engine/state";
import type { Command, SeatId } from "@feverline/rules/engine/vocabulary";
import { createContext, use, useSyncExternalStore } from "react";
import type { Match } from "../connection/match.ts";
import { type Store, useStore } from "../connection/store.ts";
import type { Choice, Desk, Move } from "./desk.ts";
import type { Playback } from "./playback/playback.ts";
import type { TableScene } from "./scene.ts";

/** The table's one controller. The map and the text view are two faces of it. */
export interface Controller {
  match: Match;
  desk: Store<Desk>;
  playback: Playback;
  /** What a screen reader is told, latest last. */
  speech: Store<{ lines: readonly { key: number; text: string }[] }>;
  /** Several commands are one move, with one undo. If the engine says that a move needs it, this asks first. */
  send(seat: SeatId, commands: Command | readonly Command[]): void;
  /** Sends the move that the player was asked about. */
  confirm(move: Move): void;
  /** Asks the player which of some legal commands they mean, then sends it. */
  choose(choice: Choice): void;
  /** Tells the player why something cannot be done. */
  notify(text: string): void;
}

export type Controls<V extends View = View> = Controller & TableScene<V>;

export const TableContext = createContext<Controls | null>(null);

/** The true position and the means to act on it. A plug-in names its own game's view. */
export function useTable<V extends View = View>(): Controls<V> {
  const controls = use(TableContext);
  if (!controls) throw new Error("useTable needs a <Table> above it");
  return controls as Controls<V>;
}

export function useDesk<K extends keyof Desk>(key: K): Desk[K] {
  const { desk } = useTable();
  return useSyncExternalStore(desk.subscribe, () => desk.state()[key]);
}

/** The position to draw: it lags behind the true one while events are played out. */
export function useShownView<V extends View = View>(): V {
  const { playback, view } = useTable();
  return (useStore(playback).view ?? view) as V;
}

/** Props for anything that stands for cities: pointing at it lights them. */
export function useLighting(
  cities: readonly string[],
): Record<"onPointerEnter" | "onPointerLeave" | "onFocus" | "onBlur", () => void> {
  const { desk } = useTable();
  const on = (): void => desk.update({ lit: cities });
  const off = (): void => desk.update({ lit: [] });
  return { onPointerEnter: on, onFocus: on, onPointerLeave: off, onBlur: off };
}
