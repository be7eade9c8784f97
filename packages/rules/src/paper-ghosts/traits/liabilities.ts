import { refuse } from "../../engine/refusal.ts";
import { ask, closePrompt, promptOf } from "../../engine/steps.ts";
import type { ModuleId, SeatId } from "../../engine/vocabulary.ts";
import { refreshTraits } from "../cover.ts";
import { type GhostFacts, type GhostModule, type GhostPlay, identityOf } from "../state.ts";
import { adjusting, barring, withQuirk } from "./trait.ts";

declare module "../../engine/vocabulary.ts" {
  interface Commands {
    "pick-liability": { liability: ModuleId };
  }
  interface Prompts {
    liability: { options: ModuleId[] };
  }
  interface Events {
    "liability-gained": { seat: SeatId; alias: string; liability: ModuleId };
  }
}

export const liabilityModules: readonly GhostModule[] = [
  adjusting("memorable-face", "cover-to-surveillance", 1),
  adjusting("loose-tongue", "cover-to-incident", 1),
  adjusting("weak-eyes", "cards-to-identify", 1),
  withQuirk("bad-credit", "cannot-build"),
  withQuirk("watch-listed", "spends-allied-tickets"),
  withQuirk("stage-fright", "cannot-neutralize-under-watch"),
  barring("seasick", "stow-away", "This alias is too seasick to stow away."),
  barring("fear-of-flying", "scheduled-flight", "This alias will not board a scheduled flight."),
];

export const LIABILITIES: readonly ModuleId[] = liabilityModules.map(({ id }) => id);

/** Those that the seat's alias lacks. */
export function liabilitiesFor(position: GhostFacts, seat: SeatId): ModuleId[] {
  const { alias } = identityOf(position, seat);
  return LIABILITIES.filter((id) => alias && !alias.liabilities.includes(id));
}

export function gainLiability(play: GhostPlay, seat: SeatId, liability: ModuleId): void {
  const { alias } = identityOf(play.now, seat);
  if (!alias) return;
  alias.liabilities.push(liability);
  refreshTraits(play.now, seat);
  play.events.push({ type: "liability-gained", seat, alias: alias.id, liability });
}

/** P14: the player picks a drawback. A campaign asks in its own way, since the choice is then permanent (C7). */
export const pickingLiabilities: GhostModule = {
  id: "picking-liabilities",
  steps: {
    liability(play, { seat }) {
      const options = liabilitiesFor(play.now, seat);
      if (options.length > 0) ask(play, { kind: "liability", seats: [seat], options });
    },
  },
  commands: {
    "pick-liability": {
      timing: "answer",
      answers: "liability",
      args: { liability: "id" },
      offer({ now }, out) {
        for (const liability of promptOf(now, "liability").options)
          out.push({ do: "pick-liability", liability });
      },
      check: ({ now }, { liability }) =>
        promptOf(now, "liability").options.includes(liability)
          ? undefined
          : refuse("no-such-option", "Pick a liability that this alias does not have yet."),
      run(play, seat, { liability }) {
        closePrompt(play);
        gainLiability(play, seat, liability);
      },
    },
  },
  prompts: { liability: { show: "public" } },
  events: { "liability-gained": "public" },
};
