import type { Play } from "./module.ts";
import { hookReader, hooks } from "./rules.ts";
import { sealOf, showsHidden } from "./seals.ts";
import type { Position, Result } from "./state.ts";
import type { ModuleId, Prompt, PromptKind, PromptOf, QuestionOf, Step } from "./vocabulary.ts";

declare module "./vocabulary.ts" {
  interface Hooks<P, S> {
    /** After every command and step. It may still change a result that has just been set (L4). */
    settled: (play: Play<S>) => void;
    /** Play has stopped. A campaign sets the phase to `after` and schedules its debrief. */
    gameEnded: (play: Play<S>) => void;
  }
  interface Events {
    "game-ended": Result;
  }
}

const settledHooks = hookReader("settled");

/** Far more steps than any command can cause: a loop between modules fails that command alone. */
const MAX_STEPS = 10_000;

/** Has these steps run next, in the order given. */
export function schedule(play: Play, ...steps: Step[]): void {
  for (let i = steps.length - 1; i >= 0; i--) play.now.steps.push(steps[i] as Step);
}

/** Stops the game for an answer. */
export function ask<K extends PromptKind>(play: Play, question: QuestionOf<K>): void {
  play.now.promptCount += 1;
  play.now.prompt = { id: play.now.promptCount, ...question } as Prompt;
}

/** The prompt has its answer: the game goes on. */
export function closePrompt(play: Play): void {
  play.now.prompt = null;
  play.now.asking = null;
}

/** Drops the prompt, and runs the step that raised it again once whatever is scheduled after this has run. */
export function askAgain(play: Play): void {
  const { prompt, asking, steps } = play.now;
  // No step raises a proposal, so it ends here (R46).
  if (prompt?.kind === "consent") {
    for (const seat of prompt.seats)
      play.events.push({ type: "proposal-settled", by: prompt.by, seat, answer: "interrupted" });
  }
  if (asking) steps.push(asking);
  closePrompt(play);
}

/** The open prompt, for the command that answers it. */
export function promptOf<K extends PromptKind>(position: Position, kind: K): PromptOf<K> {
  if (position.prompt?.kind !== kind) throw new Error(`No ${kind} prompt is open`);
  return position.prompt as unknown as PromptOf<K>;
}

/** A game ends once, for the first reason met (R30). Whatever is still scheduled is dropped, unless it is `lasting`. */
export function endGame(play: Play, result: Result): void {
  play.now.result ??= result;
}

export function bringIntoForce(position: Position, module: ModuleId): void {
  if (!position.modules.includes(module)) position.modules = [...position.modules, module];
}

function stopPlay(play: Play, result: Result): void {
  askAgain(play);
  play.now.steps = play.now.steps.filter(({ lasting }) => lasting);
  play.now.phase = "over";
  if (!showsHidden(sealOf(play.sealed))) play.sealed = "game-end";
  play.events.push({ type: "game-ended", ...result });
  for (const hook of hooks(play, "gameEnded")) hook(play);
}

/** Runs steps until one needs a person, or none is left. A preview stops sooner, when `until` holds. */
export function settle(play: Play, refresh: (play: Play) => void, until?: () => boolean): void {
  const state = play.now;
  for (let count = 0; count < MAX_STEPS; count++) {
    refresh(play);
    for (const hook of settledHooks(play)) hook(play);
    if (state.result && state.phase !== "over" && state.phase !== "after") stopPlay(play, state.result);
    if (until?.() || state.prompt) return;
    const step = state.steps.pop();
    if (!step) return;
    const run = play.rules.steps.get(step.step);
    if (!run) throw new Error(`No module in force has the step ${step.step}`);
    run(play, step);
    if (state.prompt) state.asking = step;
  }
  throw new Error("The rules did not come to rest");
}
