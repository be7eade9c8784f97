import { CARDS_ARRANGED, DISCARD, firstOf, kindOf } from "../fast-model/choices.ts";
import { numberOf } from "../fast-model/from-state.ts";
import { CITIES, type FastGame } from "../fast-model/game.ts";
import { arrangePlan, discardPlan, PASS_WINDOW } from "../outbreak/answers.ts";
import { eventPlan } from "../outbreak/events.ts";
import { cardIndex } from "../outbreak/model/goals.ts";
import type { Outlook } from "../outbreak/model/outlook.ts";
import type { Sketch } from "../outbreak/model/sketch.ts";
import { planOf } from "../outbreak/strategy.ts";
import type { Line, Move } from "../outbreak/turn/moves.ts";
import type { Candidate } from "../outbreak/turn/search.ts";
import { WON } from "../outbreak/value/value.ts";
import type { Plan } from "../strategy.ts";
import { CERTAIN } from "../win-chance/judge.ts";
import { eventCommand, idOf } from "./event-commands.ts";
import { type Option, PASS, WARNING_SAMPLES } from "./events.ts";
import { fitsFastModel, Knowledge } from "./knowledge.ts";
import { learntPlayer } from "./learnt.ts";
import { rankPlans } from "./rollouts.ts";

/** The two models number the event cards differently. */
function inSketch(outlook: Outlook, line: Line | undefined): Line | undefined {
  if (!line) return undefined;
  const renumber = (card: number): number =>
    card < CITIES ? card : cardIndex(outlook.look.board, outlook.events, idOf(card));
  let move: Move = line.move;
  if ("card" in move) move = { ...move, card: renumber(move.card) };
  else if (move.kind === "trip" && move.leap)
    move = { ...move, leap: { ...move.leap, cards: move.leap.cards.map(renumber) } };
  return { move, before: inSketch(outlook, line.before) };
}

/** The commands for a turn that was planned on the fast model, and its reason. */
export function turnPlan(outlook: Outlook, sketch: Sketch, { line, worth }: Candidate): Plan {
  return planOf(outlook, sketch, { line: inSketch(outlook, line), worth: worth >= CERTAIN ? WON : worth });
}

function optionPlan(outlook: Outlook, sketch: Sketch, { choice }: Option): Plan {
  if (choice === PASS) return PASS_WINDOW;
  if (kindOf(choice) === DISCARD) return discardPlan(outlook, idOf(firstOf(choice)));
  return eventPlan(outlook, sketch, eventCommand(choice));
}

function bestOrder(game: FastGame, cards: readonly string[]): string[] {
  const deck = game.infectionDeck.subarray(game.infectionBottom, game.infectionTop);
  const seen = cards.map(numberOf);
  deck.set([...deck.filter((card) => !seen.includes(card)), ...seen]);
  learntPlayer().events.arrange(game);
  return Array.from(deck.subarray(-CARDS_ARRANGED), idOf).reverse();
}

/** How `expert` plays Rapid Response, the best plan first. What it has no plan for is left to the outbreak bot. */
export function* expertPlans(outlook: Outlook, sketch: Sketch, seed: string): Iterable<Plan> {
  const { now: view, seat } = outlook.look;
  const { prompt } = view;
  if (!fitsFastModel(view) || prompt?.kind === "consent") return;
  const player = learntPlayer();
  const knowledge = new Knowledge(view, seed);
  const { game } = knowledge;
  const asPlans = (options: Option[]): Plan[] =>
    options.slice(0, 1).map((option) => optionPlan(outlook, sketch, option));
  if (prompt?.kind === "arrange") yield arrangePlan(bestOrder(game, prompt.cards));
  if (prompt?.kind === "discard") yield* asPlans(player.events.atHandLimit(game, seat, WARNING_SAMPLES));
  if (prompt?.kind === "window" && prompt.window === "mid-epidemic")
    yield* asPlans(player.events.midEpidemic(game, seat));
  if (prompt?.kind === "window" && prompt.window === "before-infection")
    yield* asPlans(player.events.inWindow(game, seat, WARNING_SAMPLES));
  if (prompt?.kind === "window" && prompt.window === "between-epidemics") yield PASS_WINDOW;
  if (prompt) return;
  for (const candidate of rankPlans(player, knowledge)) {
    // The events that need not come in the middle of a turn are judged best at its end.
    const options = candidate.line ? [] : player.events.inWindow(game, seat, WARNING_SAMPLES);
    if (options[0]?.choice !== PASS) yield* asPlans(options);
    yield turnPlan(outlook, sketch, candidate);
  }
}
