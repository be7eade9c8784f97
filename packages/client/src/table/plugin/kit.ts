import type { View } from "@feverline/rules/engine/state";
import type { Command, GameEvent, Prompt } from "@feverline/rules/engine/vocabulary";
import type { TableScene } from "../scene.ts";
import type { CommandUi, EventCardUi, Narration, PromptUi, TablePlugin } from "./plugin.ts";

/** The plug-ins in force, with their registries merged. Where two speak of one thing, the later wins. */
export interface Kit {
  plugins: readonly TablePlugin[];
  commands: Partial<Record<string, CommandUi<View, Command>>>;
  eventCards: Partial<Record<string, EventCardUi<View>>>;
  prompts: Partial<Record<string, PromptUi<View, Prompt>>>;
  events: Partial<Record<string, (event: GameEvent, scene: TableScene) => Narration | undefined>>;
}

export function assembleKit(plugins: readonly TablePlugin[]): Kit {
  const merged = <K extends Exclude<keyof Kit, "plugins">>(registry: K): Kit[K] =>
    Object.assign({}, ...plugins.map((plugin) => plugin[registry]));
  return {
    plugins,
    commands: merged("commands"),
    eventCards: merged("eventCards"),
    prompts: merged("prompts"),
    events: merged("events"),
  };
}

/** What all the plug-ins have to add. */
export function gather<T>({ kit }: TableScene, ask: (plugin: TablePlugin) => readonly T[] | undefined): T[] {
  return kit.plugins.flatMap((plugin) => ask(plugin) ?? []);
}

/** The answer of the last plug-in that has one. */
export function lastWord<T>({ kit }: TableScene, ask: (plugin: TablePlugin) => T | undefined): T | undefined {
  for (const plugin of kit.plugins.toReversed()) {
    const answer = ask(plugin);
    if (answer !== undefined) return answer;
  }
  return undefined;
}
