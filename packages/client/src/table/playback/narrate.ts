import type { GameEvent } from "@feverline/rules/engine/vocabulary";
import type { Narration } from "../plugin/plugin.ts";
import type { TableScene } from "../scene.ts";
import { capitalised } from "../words.tsx";

/** An event that no plug-in knows passes in silence. */
export function narrate(scene: TableScene, event: GameEvent): Narration | undefined {
  const narration = scene.kit.events[event.type]?.(event, scene);
  return narration?.text ? { ...narration, text: capitalised(narration.text) } : narration;
}
