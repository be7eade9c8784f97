import type { Command, CommandOf } from "@feverline/rules/engine/vocabulary";
import { boardOf, isCity, nameOf } from "@feverline/rules/map/board";
import { paperGhosts } from "@feverline/rules/paper-ghosts/game";
import { countAt, type GhostLook, type GhostView } from "@feverline/rules/paper-ghosts/state";
import { handOf } from "@feverline/rules/play/hand";
import { bestOf, itemAt } from "../counting/tables.ts";
import type { Plan, Situation, Strategy, ThinkingLevel } from "../strategy.ts";
import { showCards } from "../table/show-cards.ts";
import { answerDecision, inOrderOfLiking } from "./choices.ts";
import { bestEvent } from "./events.ts";
import { reasonFor } from "./reasons.ts";
import { searchTurn } from "./search.ts";
import { type Sketch, sketchOf, without } from "./sketch.ts";
import { type Survey, surveyOf } from "./survey.ts";
import { WEIGHTS, type Weights } from "./weights.ts";
import { worthOf } from "./worth.ts";

/** How many part-made plans are kept at each step. */
const BEAM_WIDTH: Record<ThinkingLevel, number> = { quick: 1, strong: 6, expert: 12 };

function just(command: Command, reason: string): Plan[] {
  return [{ commands: [command], reason }];
}

function eventWorth(survey: Survey, sketch: Sketch, least: number): Plan[] {
  const { now, seat, board } = survey.look;
  if (handOf(survey.look).every((card) => isCity(board, card))) return [];
  const plays = paperGhosts
    .legal(now, seat)
    .filter((command): command is CommandOf<"play"> => command.do === "play");
  const best = bestEvent(survey, sketch, plays);
  return best && best.gain > least ? just(best.command, "This is the moment for that event.") : [];
}

function discarding(survey: Survey, sketch: Sketch): Plan[] {
  const { seat, board } = survey.look;
  const hand = itemAt(sketch.hands, seat);
  const spare = bestOf(hand, (card) =>
    worthOf(survey, { ...sketch, hands: sketch.hands.with(seat, without(hand, card)) }),
  );
  const card = spare === undefined ? itemAt(handOf(survey.look), 0) : itemAt(board.ids, spare);
  const discard = just(
    { do: "discard", card },
    `Letting ${nameOf(board, card)} go: the team needs it least.`,
  );
  return [...eventWorth(survey, sketch, survey.weights.card), ...discard];
}

function* turnPlans(survey: Survey, sketch: Sketch, level: ThinkingLevel): Iterable<Plan> {
  const { look, weights, danger, timeLeft } = survey;
  // Weighing every use of an event is dear, so it is done only as the turn begins and ends.
  if (look.now.actionsLeft === 0 || look.now.actionsLeft > 3) {
    yield* eventWorth(survey, sketch, danger.dire ? 1 : weights.event * Math.min(1, 0.3 + timeLeft));
  }
  for (const { sketch: planned } of searchTurn(survey, sketch, BEAM_WIDTH[level])) {
    const { commands, closed } = planned;
    yield {
      commands: closed ? commands : [...commands, { do: "end-turn" }],
      reason: reasonFor(look, commands),
    };
  }
}

/** The answers that need no reckoning. */
function plainAnswer({ now, seat }: GhostLook): Plan[] {
  const { prompt } = now;
  switch (prompt?.kind) {
    case "decision":
      return answerDecision(now, prompt);
    case "liability": {
      const liability = itemAt(inOrderOfLiking("liability", prompt.options), 0);
      return just({ do: "pick-liability", liability }, "The drawback that will hurt least.");
    }
    case "arrange": {
      const cards = prompt.cards.toSorted((a, b) => countAt(now.agents, a) - countAt(now.agents, b));
      return just({ do: "arrange", cards }, "Putting the most crowded cities last.");
    }
    case "consent":
      return just(
        paperGhosts.legal(now, seat).find((command) => command.do === "agree") ?? { do: "refuse" },
        "Going along with the team.",
      );
    default:
      return [];
  }
}

function* plans(situation: Situation<GhostView>, level: ThinkingLevel, weights: Weights): Iterable<Plan> {
  const { view, seat } = situation;
  const look = { now: view, board: boardOf(view), rules: paperGhosts.rules(view), seat };
  const kind = view.prompt?.kind;
  if (kind !== undefined && kind !== "discard" && kind !== "window") {
    yield* plainAnswer(look);
    return;
  }
  const survey = surveyOf(look, weights);
  const sketch = sketchOf(look);
  if (kind === "discard") yield* discarding(survey, sketch);
  else if (kind === "window") {
    yield* eventWorth(survey, sketch, weights.event);
    yield* just({ do: "continue" }, "Keeping events for a better moment.");
  } else {
    yield* showCards(situation, (card) => isCity(look.board, card));
    yield* turnPlans(survey, sketch, level);
  }
}

export function paperGhostsStrategy(weights: Weights = WEIGHTS): Strategy<GhostView> {
  return { engine: paperGhosts, plans: (situation, level) => plans(situation, level, weights) };
}
