import type { Engine } from "@feverline/rules/engine/game";
import type { State } from "@feverline/rules/engine/state";
import type { CardId } from "@feverline/rules/engine/vocabulary";
import { boardOf } from "@feverline/rules/map/board";
import { strainOfCard } from "@feverline/rules/outbreak/cure";
import type { OutbreakLook, OutbreakView } from "@feverline/rules/outbreak/state";
import { itemAt } from "../counting/tables.ts";
import type { Plan, Situation, Strategy, ThinkingLevel } from "../strategy.ts";
import { refusedThisTurn } from "../table/refusals.ts";
import { showCards } from "../table/show-cards.ts";
import { type Adviser, combine } from "./advice.ts";
import { answersTo } from "./answers.ts";
import { bestEvent, type ViewEngine } from "./events.ts";
import { type Outlook, outlookOf, sketchOf } from "./model/outlook.ts";
import type { Sketch } from "./model/sketch.ts";
import { commandsFor } from "./turn/commands.ts";
import { lookAhead } from "./turn/look-ahead.ts";
import { movesOf } from "./turn/moves.ts";
import { reasonFor } from "./turn/reasons.ts";
import { type Candidate, type Effort, searchTurn } from "./turn/search.ts";
import { chooseCures, WON } from "./value/value.ts";
import { TUNING, type Tuning, weightsFor } from "./weights.ts";

/** `quick` keeps more plans than one in case the engine refuses the best, for a rule that the model lacks. */
const EFFORTS: Record<ThinkingLevel, Effort> = {
  quick: { beam: 3, ends: 3, keep: 8 },
  strong: { beam: 6, ends: 4, keep: 24 },
  expert: { beam: 12, ends: 6, keep: 32 },
};

/** Plans of `expert`'s own for one game, which come before the others. */
export type Expertise = (outlook: Outlook, sketch: Sketch, seed: string) => Iterable<Plan>;

/** The ways for the looking seat to spend the rest of its turn, the best first. */
function rankTurns(outlook: Outlook, sketch: Sketch, level: ThinkingLevel): Candidate[] {
  const found = searchTurn(outlook, outlook.clock, sketch, outlook.look.now.actionsLeft, EFFORTS[level]);
  return level === "quick" ? found : lookAhead(outlook, sketch, found);
}

export function planOf(outlook: Outlook, sketch: Sketch, { line, worth }: Candidate): Plan {
  const member = itemAt(outlook.crew, outlook.look.seat);
  const moves = movesOf(line);
  const commands = commandsFor(outlook, sketch, member, moves);
  if (worth < WON) commands.push({ do: "end-turn" });
  return {
    commands,
    // Self-play never reads it.
    get reason() {
      return reasonFor(outlook, sketch, member, moves);
    },
  };
}

function* turnPlans(
  engine: ViewEngine,
  outlook: Outlook,
  sketch: Sketch,
  ranked: Candidate[],
): Iterable<Plan> {
  for (const candidate of ranked) {
    // The events that need not come in the middle of a turn are judged best at its end.
    const event = candidate.line ? undefined : bestEvent(engine, outlook, sketch);
    if (event && event.gain > 0) yield { commands: [event.command], reason: event.reason };
    yield planOf(outlook, sketch, candidate);
  }
}

function countsTowardsCure({ now, board }: OutbreakLook, card: CardId): boolean {
  const strain = strainOfCard(board, card);
  return strain !== undefined && now.cures[strain] === "none";
}

/** A bot for any game built on the outbreak rules. It has no plans for prompts that a game adds. */
export function outbreakStrategy<V extends OutbreakView>(
  engine: Pick<Engine<State, V>, keyof ViewEngine>,
  advisers: readonly Adviser<V>[],
  tuning: Tuning = TUNING,
  expertise?: Expertise,
): Strategy<V> {
  function* plans(situation: Situation<V>, level: ThinkingLevel): Iterable<Plan> {
    const { view, seat, events, seed } = situation;
    if (view.phase !== "actions" && view.phase !== "upkeep") return;
    const look = { now: view, board: boardOf(view), rules: engine.rules(view), seat };
    if (!view.prompt) yield* showCards(situation, (card) => countsTowardsCure(look, card));
    const advice = combine(advisers.map((adviser) => adviser(look)));
    const refused = refusedThisTurn(events, seat);
    const outlook = outlookOf(look, advice, refused, weightsFor(tuning, view));
    const sketch = sketchOf(outlook, view);
    chooseCures(outlook, sketch);
    // Expertise takes consent for granted.
    if (level === "expert" && expertise && refused.length === 0) yield* expertise(outlook, sketch, seed);
    if (view.prompt) yield* answersTo(engine, outlook, sketch);
    else yield* turnPlans(engine, outlook, sketch, rankTurns(outlook, sketch, level));
  }
  return { engine, plans };
}
