import type { Module } from "./module.ts";
import { compose, type Rules } from "./rules.ts";
import type { Position } from "./state.ts";
import type { ModuleId } from "./vocabulary.ts";

/** Campaigns combine their modules in more ways than are worth keeping. */
const MAX_COMPOSITIONS = 2000;

/** A game's modules, and the rules that each combination of them makes. */
export class ModuleRegistry {
  private readonly base: readonly Module[];
  private readonly optional: Map<ModuleId, Module>;
  private readonly view: Parameters<typeof compose>[1];
  private readonly byNames = new Map<string, Rules>();
  private latest: { list: readonly ModuleId[]; rules: Rules } | undefined;

  constructor(base: readonly Module[], optional: readonly Module[], view: Parameters<typeof compose>[1]) {
    this.base = base;
    this.optional = new Map(optional.map((module) => [module.id, module]));
    this.view = view;
  }

  learn(module: Module): void {
    this.optional.set(module.id, module);
  }

  lacks({ modules }: Position): ModuleId[] {
    return modules.filter((id) => !this.optional.has(id));
  }

  rules({ modules }: Position): Rules {
    if (this.latest?.list === modules) return this.latest.rules;
    const names = modules.join();
    const rules = this.byNames.get(names) ?? this.compose(modules);
    if (this.byNames.size >= MAX_COMPOSITIONS) this.byNames.clear();
    this.byNames.set(names, rules);
    this.latest = { list: modules, rules };
    return rules;
  }

  private compose(ids: readonly ModuleId[]): Rules {
    const inForce = ids.map((id) => {
      const module = this.optional.get(id);
      if (!module) throw new Error(`This game has no module called ${id}`);
      return module;
    });
    return compose([...this.base, ...inForce], this.view);
  }
}
