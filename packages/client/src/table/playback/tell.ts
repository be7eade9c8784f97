import type { GameEvent } from "@feverline/rules/engine/vocabulary";
import type { Telling } from "../plugin/plugin.ts";
import type { Scene } from "../scene.ts";
import { capitalised } from "../words.tsx";

/** An event that no plug-in knows passes in silence. */
export function tell(scene: Scene, event: GameEvent): Telling | undefined {
  const telling = scene.kit.events[event.type]?.(event, scene);
  return telling?.text ? { ...telling, text: capitalised(telling.text) } : telling;
}
