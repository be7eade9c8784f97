import type { View } from "@feverline/rules/engine/state";
import type { Command, GameEvent, Prompt } from "@feverline/rules/engine/vocabulary";
import type { TableScene } from "../scene.ts";
import type { CommandUi, EventCardUi, Narration, PromptUi, TablePlugin } from "./plugin.ts";

/** The plug-ins in force, with their registries merged. Where two speak of one thing, the later wins. */
export interface Kit {
  plugins: readonly TablePlugin[];
  /** Those of a campaign's amendments that were opened but are not in force. They draw only what they left. */
  lapsed: readonly TablePlugin[];
  commands: Partial<Record<string, CommandUi<View, Command>>>;
  eventCards: Partial<Record<string, EventCardUi<View>>>;
  prompts: Partial<Record<string, PromptUi<View, Prompt>>>;
  events: Partial<Record<string, (event: GameEvent, scene: TableScene) => Narration | undefined>>;
}

export function assembleKit(plugins: readonly TablePlugin[], lapsed: readonly TablePlugin[] = []): Kit {
  const merged = <K extends Exclude<keyof Kit, "plugins" | "lapsed">>(registry: K): Kit[K] =>
    Object.assign({}, ...plugins.map((plugin) => plugin[registry]));
  return {
    plugins,
    lapsed,
    commands: merged("commands"),
    eventCards: merged("eventCards"),
    prompts: merged("prompts"),
    events: merged("events"),
  };
}

/** A registry that outlasts its amendment, such as the art of a piece that stays. Those in force win. */
export function lastingPart<P, K extends keyof P>({ plugins, lapsed }: Kit, part: K): NonNullable<P[K]> {
  return Object.assign({}, ...[...lapsed, ...plugins].map((plugin) => (plugin as P)[part]));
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
