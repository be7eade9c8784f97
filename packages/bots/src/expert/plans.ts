import type { Command } from "@feverline/rules/engine/vocabulary";
import { itemAt } from "../counting/tables.ts";
import { CARDS_ARRANGED, DISCARD, firstOf, kindOf, secondOf } from "../fast-model/choices.ts";
import { numberOf } from "../fast-model/from-state.ts";
import {
  CARD_IDS,
  CITIES,
  type FastGame,
  MEDEVAC,
  PREFAB_LAB,
  RING_VACCINATION,
} from "../fast-model/game.ts";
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
import { type Option, PASS } from "./events.ts";
import { fitsFastModel, Knowledge } from "./knowledge.ts";
import { learntPlayer } from "./learnt.ts";
import { rankPlans } from "./rollouts.ts";

/** At a table, an early warning is tried on more orders of the deck than in a rollout. */
const WARNING_SAMPLES = 48;

const idOf = (card: number): string => itemAt(CARD_IDS, card);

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
  const [kind, first, second] = [kindOf(choice), firstOf(choice), secondOf(choice)];
  if (kind === DISCARD) return discardPlan(outlook, idOf(first));
  const command: Command = { do: "play", event: idOf(kind) };
  if (kind === MEDEVAC) Object.assign(command, { pawn: second, to: idOf(first) });
  if (kind === RING_VACCINATION) Object.assign(command, { card: idOf(first) });
  if (kind === PREFAB_LAB)
    Object.assign(command, { city: idOf(first) }, second < CITIES && { from: idOf(second) });
  return eventPlan(outlook, sketch, command);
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
