import type { GameEvent } from "@feverline/rules/engine/vocabulary";
import type { Entry } from "../../connection/match.ts";
import type { Narration } from "../plugin/plugin.ts";
import type { TableScene } from "../scene.ts";
import { capitalised } from "../words.tsx";

/** An event that no plug-in knows passes in silence. */
export function narrate(scene: TableScene, event: GameEvent): Narration | undefined {
  const narration = scene.kit.events[event.type]?.(event, scene);
  return narration?.text ? { ...narration, text: capitalised(narration.text) } : narration;
}

/** A line of the dispatches. */
export interface Dispatch extends Narration {
  key: string;
  stateID: number;
  event: GameEvent;
}

function withRunners(scene: TableScene, runners: Entry["runners"]): TableScene {
  if (!runners) return scene;
  const players = scene.view.players.map((player, seat) => ({
    ...player,
    bot: runners[seat]?.bot ?? player.bot,
  }));
  return { ...scene, view: { ...scene.view, players }, names: runners.map(({ name }) => name) };
}

/** Narrates the entries that led up to the scene. It works backwards, so that each names people as they then were. */
export function narrateEntries(scene: TableScene, entries: readonly Entry[]): Dispatch[] {
  const told: Dispatch[] = [];
  let { view } = scene;
  for (const { stateID, events, runners } of entries.toReversed()) {
    for (const [place, event] of [...events.entries()].reverse()) {
      const narration = narrate(withRunners({ ...scene, view }, runners), event);
      if (narration) told.push({ ...narration, event, stateID, key: `${stateID} ${place}` });
      view = narration?.before?.(view) ?? view;
    }
  }
  return told.reverse();
}

export function dispatchesOf(scene: TableScene, entries: readonly Entry[]): Dispatch[] {
  return narrateEntries(scene, entries).filter(({ text, unlogged }) => text && !unlogged);
}
