import { costOf, judge } from "./judge.ts";
import type { Look, Play } from "./module.ts";
import { perform, ruleOf } from "./perform.ts";
import { hooks } from "./rules.ts";
import { type Seal, sealOf, showsHidden } from "./seals.ts";
import { type Result, seatAt, type View } from "./state.ts";
import type { CardId, Command, GameEvent } from "./vocabulary.ts";

/** Something that a player may well not mean to do. The code is stable; the message is for them. */
export interface Warning {
  code: string;
  message: string;
}

/** What a command would do, as far as its seat can know. */
export interface Preview<V = View> {
  /** The actions that it takes, less any that are given back. */
  actions: number;
  /** The cards that leave the seat's hand. */
  spends: CardId[];
  /**
   * Why no undo will take it back, or `null` if one will. After `play-on` the game goes on from a prompt,
   * and a view does not tell how far.
   */
  final: Seal | "play-on" | null;
  /** It is what the table is waiting for: an answer, or the end of the turn. */
  routine: boolean;
  /** Set if it is sure to end the game. */
  result: Result | null;
  /** Whole sentences on what it brings about, where its name does not say. */
  outcomes: string[];
  warnings: Warning[];
  /** The view that it leads to, unless it is final. The next command can be previewed on that. */
  after: V | null;
}

/** A command that is being previewed, and the events that it is sure to cause. */
export interface Rehearsal {
  command: Command;
  events: readonly GameEvent[];
}

declare module "./vocabulary.ts" {
  interface Hooks<P, S> {
    /** Adds outcomes and warnings to a preview. `look` is the seat's, before the command. */
    previewing: (preview: Preview, look: Look<P & View>, rehearsal: Rehearsal) => void;
  }
}

/** What a preview needs of its engine. */
export interface Sandbox<V> {
  /** A play on a state that is imagined from the look's view. */
  open(look: Look<V>): Play;
  /** Runs its steps. `until` is asked before each. */
  settle(play: Play, until: () => boolean): void;
  report(play: Play, look: Look<V>): { view: V; events: GameEvent[] };
}

export function warn(preview: Preview, code: string, message: string): void {
  preview.warnings.push({ code, message });
}

/** Whether a player is asked before it is sent. All else has an undo, or is what they were just asked for. */
export function needsConfirming({ final, routine, warnings }: Preview): boolean {
  return warnings.length > 0 || (final !== null && !routine);
}

function blankPreview<V>(): Preview<V> {
  return {
    actions: 0,
    spends: [],
    final: null,
    routine: false,
    result: null,
    outcomes: [],
    warnings: [],
    after: null,
  };
}

function priceOf({ now, seat }: Look, play: Play, isAction: boolean): Pick<Preview, "actions" | "spends"> {
  const kept = play.now.seats[seat]?.hand;
  return {
    actions: isAction ? now.actionsLeft - play.now.actionsLeft : 0,
    spends: kept ? seatAt(now, seat).hand.filter((card) => !kept.includes(card)) : [],
  };
}

/** Carries the command out, as if agreed to, and keeps only what does not rest on the imagined cards. */
function rehearse<V extends View>(
  sandbox: Sandbox<V>,
  look: Look<V>,
  command: Command,
): [Preview<V>, GameEvent[]] {
  const rule = ruleOf(look, command);
  const preview = blankPreview<V>();
  if (rule.timing === "answer") return [{ ...preview, final: "play-on", routine: true }, []];
  if (rule.timing === "aside" || rule.timing === "own") return [preview, []];
  if (rule.consent?.(look, command)?.request) {
    return [{ ...preview, actions: costOf(rule, command), final: "private-share" }, []];
  }

  const play = sandbox.open(look);
  perform(play, look.seat, command, rule);
  const ownPrice = priceOf(look, play, rule.timing === "action");
  let sureEvents = 0;
  sandbox.settle(play, () => {
    if (showsHidden(sealOf(play.sealed))) return true;
    sureEvents = play.events.length;
    return play.now.result !== null;
  });
  play.events.length = sureEvents;
  const { view, events } = sandbox.report(play, look);
  const seal = sealOf(play.sealed);
  if (showsHidden(seal)) return [{ ...preview, ...ownPrice, final: seal }, events];

  const { active, phase } = look.now;
  const final = seal ?? (look.seat !== active ? "off-turn" : phase === "actions" ? null : "play-on");
  const price = priceOf(look, play, rule.timing === "action");
  return [{ ...preview, ...price, final, result: view.result, after: final ? null : view }, events];
}

function previewOne<V extends View>(
  sandbox: Sandbox<V>,
  look: Look<V>,
  command: Command,
): Preview<V> | undefined {
  if (judge(look, command)) return undefined;
  const [preview, events] = rehearse(sandbox, look, command);
  for (const hook of hooks(look, "previewing")) hook(preview, look, { command, events });
  if (preview.final) preview.after = null;
  return preview;
}

/** The preview of commands that are given one after another, if each would be accepted in its turn. */
export function previewOf<V extends View>(
  sandbox: Sandbox<V>,
  lookAt: (view: V) => Look<V>,
  seen: V,
  commands: readonly Command[],
): Preview<V> | undefined {
  let sum: Preview<V> = { ...blankPreview(), after: seen };
  for (const command of commands) {
    const next = sum.after && previewOne(sandbox, lookAt(sum.after), command);
    if (!next) return undefined;
    sum = {
      ...next,
      actions: sum.actions + next.actions,
      spends: [...sum.spends, ...next.spends],
      outcomes: [...sum.outcomes, ...next.outcomes],
      warnings: [...sum.warnings, ...next.warnings],
    };
  }
  return sum;
}
