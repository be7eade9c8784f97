import { awaited } from "@feverline/rules/engine/game";
import type { Hands } from "@feverline/rules/engine/state";
import type { Command } from "@feverline/rules/engine/vocabulary";
import type { OutbreakView } from "@feverline/rules/outbreak/state";
import { rapidResponse } from "@feverline/rules/rapid-response/game";
import { itemAt } from "../counting/tables.ts";
import { planOf } from "../outbreak/strategy.ts";
import { type Effort, searchTurn } from "../outbreak/turn/search.ts";
import type { Tuning } from "../outbreak/weights.ts";
import { rapidResponseStrategy } from "../rapid-response.ts";
import { dealGame } from "../simulation/series.ts";
import type { Strategy } from "../strategy.ts";
import { Judge, readView } from "../win-chance/judge.ts";
import type { NeuralNet } from "../win-chance/neural-net.ts";
import { opinionOf } from "../win-chance/opinion.ts";
import type { PlayedGame } from "./descent.ts";
import { type Observation, observe } from "./observe.ts";

/** The epidemics of successive games. The harder ones are lost often enough to teach something. */
const DIFFICULTIES = [4, 5, 5, 5, 6] as const;
const HURRIED: Effort = { beam: 5, ends: 3, keep: 10 };
const HURRIED_FUTURES = 24;
const PRIVATE_EVERY = 4;

export interface Lesson {
  /** What the game was played and observed with. */
  tuning: Tuning;
  turns: Observation[];
  won: boolean;
}

/** How one side of self-play plans its turns, and what it notes as each turn's actions end. */
interface Learner<T> {
  strategy: Strategy<OutbreakView>;
  /** Without it, the strategy plans the turns too. */
  planTurn?(view: OutbreakView): Command[];
  observe(view: OutbreakView): T;
}

/** To save time, each plan is followed to its last move instead of planning again after every one. */
function playToLearn<T>(
  learner: Learner<T>,
  seed: string,
  index: number,
  hands: Hands,
): { turns: T[]; won: boolean } {
  const epidemics = DIFFICULTIES[index % DIFFICULTIES.length] ?? 5;
  const state = dealGame({ bot: "quick", seed, epidemics, hands }, index);
  for (const player of state.players) player.standingConsent = true;
  const turns: T[] = [];
  let planned: Command[] = [];
  for (let seat = awaited(state)[0]; seat !== undefined; seat = awaited(state)[0]) {
    const view = rapidResponse.view(state, { seats: [seat] });
    if (!state.prompt && planned.length === 0 && view.actionsLeft > 0)
      planned = learner.planTurn?.(view) ?? [];
    let command = state.prompt ? undefined : planned.shift();
    if (!command || command.do === "end-turn") {
      const [plan] = learner.strategy.plans({ view, seat, events: [], seed }, "quick");
      [command, ...planned] = plan?.commands ?? [];
    }
    if (command?.do === "end-turn" && state.playerDeck.length > 1) turns.push(learner.observe(view));
    const outcome = command && rapidResponse.advance(state, seat, command);
    if (!outcome?.ok)
      throw new Error(`Game ${index} of ${seed} cannot go on with ${JSON.stringify(command)}`);
  }
  return { turns, won: state.result?.outcome === "won" };
}

/** A game by `quick`. */
export function selfPlay(tuning: Tuning, seed: string, index: number): Lesson {
  const learner = {
    strategy: rapidResponseStrategy(tuning),
    observe: (view: OutbreakView) => observe(view, tuning),
  };
  return { tuning, ...playToLearn(learner, seed, index, "open") };
}

/** A game by a hurried `expert`, with a narrow search and no look-ahead. In some, cards are shown late, as people do. */
export function expertSelfPlay(net: NeuralNet, seed: string, index: number): PlayedGame {
  const opinion = opinionOf(net, HURRIED_FUTURES);
  const learner: Learner<Float32Array> = {
    strategy: rapidResponseStrategy(),
    planTurn(view) {
      const [outlook, sketch] = readView(view);
      const found = searchTurn(outlook, outlook.clock, sketch, view.actionsLeft, HURRIED);
      return planOf(outlook, sketch, itemAt(opinion(outlook, sketch, found, seed), 0)).commands;
    },
    observe: (view) =>
      new Judge(...readView(view), seed, 2 * HURRIED_FUTURES).figuresAfter(undefined) as Float32Array,
  };
  return playToLearn(learner, seed, index, index % PRIVATE_EVERY === 0 ? "private" : "open");
}
