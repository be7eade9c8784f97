import { awaited } from "@feverline/rules/engine/game";
import type { Command } from "@feverline/rules/engine/vocabulary";
import { rapidResponse } from "@feverline/rules/rapid-response/game";
import type { Tuning } from "../outbreak/weights.ts";
import { rapidResponseStrategy } from "../rapid-response.ts";
import { dealGame } from "../simulation/series.ts";
import { type Observation, observe } from "./observe.ts";

/** The epidemics of successive games. The harder ones are lost often enough to teach something. */
const DIFFICULTIES = [4, 5, 5, 5, 6] as const;

export interface Lesson {
  /** What the game was played and observed with. */
  tuning: Tuning;
  turns: Observation[];
  won: boolean;
}

/** A game by `quick`. To save time, it follows each plan to its last move instead of planning after every one. */
export function selfPlay(tuning: Tuning, seed: string, index: number): Lesson {
  const epidemics = DIFFICULTIES[index % DIFFICULTIES.length] ?? 5;
  const state = dealGame({ bot: "quick", seed, epidemics, hands: "open" }, index);
  for (const player of state.players) player.standingConsent = true;
  const strategy = rapidResponseStrategy(tuning);
  const turns: Observation[] = [];
  let planned: Command[] = [];
  for (let seat = awaited(state)[0]; seat !== undefined; seat = awaited(state)[0]) {
    const view = rapidResponse.view(state, { seats: [seat] });
    let command = state.prompt ? undefined : planned.shift();
    if (!command || command.do === "end-turn") {
      const [plan] = strategy.plans({ view, seat, events: [], seed }, "quick");
      [command, ...planned] = plan?.commands ?? [];
    }
    if (command?.do === "end-turn" && state.playerDeck.length > 1) turns.push(observe(view, tuning));
    const outcome = command && rapidResponse.advance(state, seat, command);
    if (!outcome?.ok)
      throw new Error(`Game ${index} of ${seed} cannot go on with ${JSON.stringify(command)}`);
  }
  return { tuning, turns, won: state.result?.outcome === "won" };
}
