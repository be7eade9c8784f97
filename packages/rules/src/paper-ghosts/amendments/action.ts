import type { ArgumentKinds } from "../../engine/arguments.ts";
import type { CommandRule, Timing } from "../../engine/module.ts";
import type { Refusal } from "../../engine/refusal.ts";
import type { Command, CommandName, CommandOf, Commands, SeatId } from "../../engine/vocabulary.ts";
import type { GhostLook, GhostPlay, GhostState, GhostView } from "../state.ts";

interface Action<K extends CommandName> {
  timing?: Timing;
  args: ArgumentKinds<CommandOf<K>>;
  /** The arguments worth trying. Those that `check` passes are offered. */
  forms(look: GhostLook): Commands[K][];
  check(look: GhostLook, command: Commands[K]): Refusal | undefined;
  run(play: GhostPlay, seat: SeatId, command: Commands[K]): void;
}

/** A command whose offers follow from its check, so that the two cannot disagree. */
export function action<K extends CommandName>(
  name: K,
  { timing = "action", args, forms, check, run }: Action<K>,
): CommandRule<GhostState, GhostView, CommandOf<K>> {
  return {
    timing,
    args,
    offer(look, out) {
      for (const form of forms(look)) if (!check(look, form)) out.push({ do: name, ...form } as Command);
    },
    check,
    run,
  };
}
