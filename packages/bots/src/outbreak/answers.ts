import type { CardId, Command, PromptOf } from "@feverline/rules/engine/vocabulary";
import { bestOf, itemAt } from "../counting/tables.ts";
import type { Plan } from "../strategy.ts";
import { bestEvent, type ViewEngine } from "./events.ts";
import { indexOf } from "./model/geography.ts";
import { cardIndex } from "./model/goals.ts";
import type { Outlook } from "./model/outlook.ts";
import type { Sketch } from "./model/sketch.ts";
import { faresOf } from "./turn/fares.ts";
import { cardName } from "./turn/reasons.ts";
import { costOfDraw } from "./value/cases.ts";
import { missingCards } from "./value/cures.ts";
import { worthOf } from "./value/value.ts";

function just(command: Command, reason: string): Plan[] {
  return [{ commands: [command], reason }];
}

export const PASS_WINDOW: Plan = {
  commands: [{ do: "continue" }],
  reason: "Keeping events for a better moment.",
};

export function discardPlan(outlook: Outlook, card: CardId): Plan {
  const name = cardName(outlook, cardIndex(outlook.look.board, outlook.events, card));
  return { commands: [{ do: "discard", card }], reason: `Letting ${name} go: the team needs it least.` };
}

export function arrangePlan(cards: CardId[]): Plan {
  return { commands: [{ do: "arrange", cards }], reason: "Putting the most dangerous cities last." };
}

function answerDiscard(engine: ViewEngine, outlook: Outlook, sketch: Sketch): Plan[] {
  const { now, seat, board } = outlook.look;
  const { hand } = itemAt(now.seats, seat);
  const cards = hand.map((card) => cardIndex(board, outlook.events, card));
  const { card, price } = itemAt(faresOf(outlook, outlook.clock, sketch, cards), 0);
  const event = bestEvent(engine, outlook, sketch);
  const discard = [discardPlan(outlook, itemAt(hand, cards.indexOf(card)))];
  if (!event) return discard;
  // A stored event makes no room in the hand, so it must be worth playing for its own sake.
  const makesRoom = event.command.do === "play" && hand.includes(event.command.event);
  return event.gain > (makesRoom ? -price : 0) ? [...just(event.command, event.reason), ...discard] : discard;
}

function answerWindow(engine: ViewEngine, outlook: Outlook, sketch: Sketch): Plan[] {
  const event = bestEvent(engine, outlook, sketch);
  return event && event.gain > 0 ? [...just(event.command, event.reason), PASS_WINDOW] : [PASS_WINDOW];
}

function answerArrange(outlook: Outlook, sketch: Sketch, cards: readonly CardId[]): Plan[] {
  const cost = (card: CardId): number =>
    costOfDraw(outlook, outlook.clock, sketch, indexOf(outlook.look.board, card));
  const order = cards.toSorted().sort((a, b) => cost(a) - cost(b));
  return [arrangePlan(order)];
}

/** A bot goes along with its team, except that it keeps a full set for a cure together. */
function answerConsent(
  engine: ViewEngine,
  outlook: Outlook,
  sketch: Sketch,
  prompt: PromptOf<"consent">,
): Plan[] {
  const { now, seat, board } = outlook.look;
  const { by, command } = prompt;
  const agreements = engine.legal(now, seat).filter((answer) => answer.do === "agree");
  if (agreements.length === 0) return just({ do: "refuse" }, "I have no such card.");
  if (command?.do !== "take") return just(itemAt(agreements, 0), "Agreed.");

  const cardOf = (answer: (typeof agreements)[number]): number =>
    indexOf(board, answer.card ?? command.card ?? "");
  const worthAfter = (card: number): number => {
    const mark = sketch.mark();
    sketch.moveCard(card, by);
    const worth = worthOf(outlook, outlook.clock, sketch);
    sketch.rewind(mark);
    return worth;
  };
  const best = bestOf(agreements, (answer) => worthAfter(cardOf(answer))) ?? itemAt(agreements, 0);
  const card = cardOf(best);
  const breaksSet =
    missingCards(sketch, itemAt(outlook.crew, seat), outlook.geography.strain[card] ?? 0) === 0;
  const harmful =
    breaksSet && worthAfter(card) < worthOf(outlook, outlook.clock, sketch) - outlook.weights.handover;
  return harmful ? just({ do: "refuse" }, "I need that card: I hold a whole cure.") : just(best, "Agreed.");
}

/** The answers to the prompts that every outbreak game has. There are none to any other. */
export function answersTo(engine: ViewEngine, outlook: Outlook, sketch: Sketch): Plan[] {
  const { prompt } = outlook.look.now;
  switch (prompt?.kind) {
    case "discard":
      return answerDiscard(engine, outlook, sketch);
    case "window":
      return answerWindow(engine, outlook, sketch);
    case "arrange":
      return answerArrange(outlook, sketch, prompt.cards);
    case "consent":
      return answerConsent(engine, outlook, sketch, prompt);
    default:
      return [];
  }
}
