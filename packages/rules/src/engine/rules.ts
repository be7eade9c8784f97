import { type Signature, signatureOf } from "./arguments.ts";
import type {
  Audience,
  CommandRule,
  EventCardRule,
  Module,
  Play,
  PromptRule,
  Scene,
  Timing,
  WindowRule,
} from "./module.ts";
import type { State, View, Viewer } from "./state.ts";
import type { CardId, Command, GameEvent, Hooks, ModuleId, Prompt, Step } from "./vocabulary.ts";

export type AnyCommandRule = CommandRule<State, View, Command>;

export interface KnownCommand {
  rule: AnyCommandRule;
  signature: Signature;
}

/** A list of modules, composed for look-up. Where two define one name, the later replaces the earlier. */
export interface Rules {
  readonly commands: ReadonlyMap<string, KnownCommand>;
  /** By command: the module that brought it. */
  readonly origins: ReadonlyMap<string, ModuleId>;
  readonly byTiming: Readonly<Record<Timing, readonly AnyCommandRule[]>>;
  readonly eventCards: ReadonlyMap<CardId, EventCardRule<State, View>>;
  readonly steps: ReadonlyMap<string, (play: Play, step: Step) => void>;
  readonly events: ReadonlyMap<string, Audience<GameEvent>>;
  readonly prompts: ReadonlyMap<string, PromptRule<Prompt>>;
  readonly windows: ReadonlyMap<string, WindowRule<State>>;
  readonly hooks: ReadonlyMap<string, readonly unknown[]>;
  /** The same lists, by the number of their `hookReader`. Each is filled in when it is first read. */
  readonly hookSlots: (readonly unknown[] | undefined)[];
  view(state: State, viewer: Viewer): View;
}

function gather<T>(modules: readonly Module[], part: keyof Module): [string, T][] {
  return modules.flatMap((module) => Object.entries(module[part] ?? {}) as [string, T][]);
}

let slotCount = 0;

const known = new WeakMap<AnyCommandRule, KnownCommand>();

/** Copies of the rules all have one shape, so that V8 reads their fields without a look-up. */
function know(rule: AnyCommandRule): KnownCommand {
  const { timing, answers, args, offer, idle, check, cost, consent, fills, run } = rule;
  const uniform = { timing, answers, args, offer, idle, check, cost, consent, fills, run };
  const command = known.get(rule) ?? {
    rule: uniform satisfies Record<keyof AnyCommandRule, unknown>,
    signature: signatureOf(args),
  };
  known.set(rule, command);
  return command;
}

export function compose(
  modules: readonly Module[],
  view: (state: State, viewer: Viewer, rules: Rules) => View,
): Rules {
  const commands = new Map(gather<AnyCommandRule>(modules, "commands").map(([name, r]) => [name, know(r)]));
  const byTiming: Record<Timing, AnyCommandRule[]> = {
    action: [],
    free: [],
    event: [],
    answer: [],
    aside: [],
    server: [],
    own: [],
  };
  for (const { rule } of commands.values()) byTiming[rule.timing].push(rule);

  const handlers = new Map<string, unknown[]>();
  for (const [name, handler] of gather(modules, "hooks")) {
    handlers.set(name, [...(handlers.get(name) ?? []), handler]);
  }

  const rules: Rules = {
    commands,
    origins: new Map(
      modules.flatMap(({ id, commands = {} }) => Object.keys(commands).map((name) => [name, id])),
    ),
    byTiming,
    eventCards: new Map(gather(modules, "eventCards")),
    steps: new Map(gather(modules, "steps")),
    events: new Map(gather(modules, "events")),
    prompts: new Map(gather(modules, "prompts")),
    windows: new Map(gather(modules, "windows")),
    hooks: handlers,
    hookSlots: new Array(slotCount).fill(undefined),
    view: (state, viewer) => view(state, viewer, rules),
  };
  return rules;
}

const NONE: readonly never[] = [];

/** The handlers of a hook, in the order of their modules. */
export function hooks<P, K extends keyof Hooks<P, P>>(scene: Scene<P>, name: K): readonly Hooks<P, P>[K][] {
  return (scene.rules.hooks.get(name) ?? NONE) as readonly Hooks<P, P>[K][];
}

type HookReader<K extends keyof Hooks<never, never>> = <P>(scene: Scene<P>) => readonly Hooks<P, P>[K][];

/** As `hooks`, without the look-up by name: for a hook that is asked at nearly every command. */
export function hookReader<K extends keyof Hooks<never, never>>(name: K): HookReader<K> {
  const slot = slotCount++;
  return (({ rules }: Scene) => {
    rules.hookSlots[slot] ??= rules.hooks.get(name) ?? NONE;
    return rules.hookSlots[slot];
  }) as HookReader<K>;
}
