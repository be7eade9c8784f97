import type { CommandRule, Look } from "../engine/module.ts";
import type { Refusal } from "../engine/refusal.ts";
import type { Command, CommandName, CommandOf, Commands } from "../engine/vocabulary.ts";

type Rule<S, V, K extends CommandName> = CommandRule<S, V, CommandOf<K>>;

export interface Action<S, V, K extends CommandName>
  extends Omit<Rule<S, V, K>, "timing" | "offer" | "check"> {
  timing?: Rule<S, V, K>["timing"];
  /** The arguments worth trying. Those that `check` passes are offered. */
  forms(look: Look<V>): Commands[K][];
  check(look: Look<V>, command: Commands[K]): Refusal | undefined;
}

/** A command whose offers follow from its check, so that the two cannot disagree. */
export function action<S, V, K extends CommandName>(
  name: K,
  { forms, ...rule }: Action<S, V, K>,
): Rule<S, V, K> {
  return {
    timing: "action",
    ...rule,
    offer(look, out) {
      for (const form of forms(look)) if (!rule.check(look, form)) out.push({ do: name, ...form } as Command);
    },
  };
}
