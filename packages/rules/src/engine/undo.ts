import patches, { type Operation } from "fast-json-patch";
import { clone } from "./clone.ts";
import type { Module, Play } from "./module.ts";
import { refuse } from "./refusal.ts";
import type { Rules } from "./rules.ts";
import type { State } from "./state.ts";
import { askAgain } from "./steps.ts";
import type { NoFields, SeatId } from "./vocabulary.ts";

declare module "./vocabulary.ts" {
  interface Commands {
    undo: NoFields;
  }
  interface Events {
    undone: { seat: SeatId };
  }
}

/**
 * Preferences and shown cards stay as they are, prompt ids only rise, and the prompt is asked anew.
 * Without a reveal, a campaign's standing changes only in its annals, and in who is away, which is no move.
 */
function undoable(state: State): object {
  return {
    ...state,
    map: null,
    players: null,
    shown: null,
    faceUp: null,
    prompt: null,
    promptCount: null,
    undo: null,
    campaign: { annals: state.campaign?.annals },
  };
}

/** R47. An answer joins the patch of the command that raised its prompt, and is undone with it. */
export function recordUndo(play: Play, before: State): void {
  const state = play.now;
  if (state.undo === null) return;
  if (play.sealed || (play.mover !== null && play.mover !== before.active)) {
    state.undo = [];
    return;
  }
  // The command was itself an undo.
  if (state.undo !== before.undo) return;
  const inverse = patches.compare(undoable(state), undoable(before));
  const last = state.undo.at(-1);
  if (play.mover !== null) state.undo = [...state.undo, inverse];
  else if (last) state.undo = [...state.undo.slice(0, -1), [...inverse, ...last]];
}

export function canUndo(now: State, rules: Rules): boolean {
  if (!now.undo?.length) return false;
  return now.prompt === null || rules.prompts.get(now.prompt.kind)?.allowsUndo === true;
}

function rewind(play: Play, seat: SeatId): void {
  const state = play.now;
  const history: Operation[][] = state.undo ?? [];
  state.modules = [...state.modules];
  patches.applyPatch(state, clone(history.at(-1) ?? []));
  state.undo = history.slice(0, -1);
  askAgain(play);
  play.events.push({ type: "undone", seat });
}

export const undo: Module = {
  id: "undo",
  commands: {
    undo: {
      timing: "own",
      args: {},
      offer({ now, seat }, out) {
        if (now.canUndo && now.active === seat) out.push({ do: "undo" });
      },
      check({ now, seat }) {
        if (now.active !== seat) return refuse("not-your-turn", "Only the active player can undo.");
        return now.canUndo ? undefined : refuse("nothing-to-undo", "There is nothing that can be undone.");
      },
      run: rewind,
    },
  },
  events: { undone: "public" },
};
