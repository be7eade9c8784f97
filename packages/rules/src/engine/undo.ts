import patches, { type Operation } from "fast-json-patch";
import { clone } from "./clone.ts";
import type { Look, Module, Play } from "./module.ts";
import { refuse } from "./refusal.ts";
import type { Rules } from "./rules.ts";
import { type Seal, sealOf } from "./seals.ts";
import type { State } from "./state.ts";
import { askAgain } from "./steps.ts";
import type { Command, NoFields, SeatId } from "./vocabulary.ts";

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

/** R47. An answer, or an onward action, joins the patch of the command before it, and is undone with it. */
export function recordUndo(play: Play, before: State, { onward }: Command): void {
  const state = play.now;
  if (state.undo === null) return;
  const offTurn = play.mover !== null && play.mover !== before.active;
  const seal = sealOf(play.sealed) ?? (offTurn ? "off-turn" : null);
  if (seal) {
    state.undo = [];
    if (seal === "turn" || state.result || state.phase === "before") delete state.sealedBy;
    else state.sealedBy = seal;
    return;
  }
  // The command was itself an undo.
  if (state.undo !== before.undo) return;
  const inverse = patches.compare(undoable(state), undoable(before));
  const last = state.undo.at(-1);
  if (play.mover !== null && !(onward && last)) state.undo = [...state.undo, inverse];
  else if (last) state.undo = [...state.undo.slice(0, -1), [...inverse, ...last]];
}

export function canUndo(now: State, rules: Rules): boolean {
  if (!now.undo?.length) return false;
  return now.prompt === null || rules.prompts.get(now.prompt.kind)?.allowsUndo === true;
}

const SEALED: Partial<Record<Seal, string>> = {
  draw: "Cards have been drawn or shuffled, so nothing before that can be undone.",
  reveal: "Something hidden has been seen, so nothing before that can be undone.",
  "private-share": "A card has passed from a private hand, so nothing before that can be undone.",
  "off-turn": "Another character has played out of turn, so nothing before that can be undone.",
  story: "The story has moved on, so nothing before that can be undone.",
  decision: "A lasting choice has been made, so nothing before that can be undone.",
};

function whyNoUndo({ now: { prompt, sealedBy }, rules }: Look): string {
  if (prompt && !rules.prompts.get(prompt.kind)?.allowsUndo) {
    return "Nothing can be undone while the table waits for this answer.";
  }
  return (sealedBy && SEALED[sealedBy]) ?? "There is nothing that can be undone.";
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
      check(look) {
        const { now, seat } = look;
        if (now.active !== seat) return refuse("not-your-turn", "Only the active player can undo.");
        return now.canUndo ? undefined : refuse("nothing-to-undo", whyNoUndo(look));
      },
      run: rewind,
    },
  },
  events: { undone: "public" },
};
