import { hooks } from "../../engine/rules.ts";
import { bringIntoForce } from "../../engine/steps.ts";
import { boardOf } from "../../map/board.ts";
import { TestTable } from "../../testing/table.ts";
import { objectiveFor } from "../deal.ts";
import { paperGhosts } from "../game.ts";
import { type GhostScenario, paperGhostsStage } from "../scenario.ts";
import type { GhostState } from "../state.ts";

/** Pacific cities, far from where the tests play. */
export const DRAWS = ["sydney", "hollandia", "djakarta", "manila", "tokyo", "yakutsk"];
export const THREATS = ["sydney", "hollandia", "djakarta", "manila", "tokyo", "yakutsk", "petropavlovsk"];

export const ALLIED = ["anchorage", "winnipeg", "gander", "london", "lisbon"];
export const NEUTRAL = ["lima", "recife", "tunis", "cairo", "lagos"];
export const TRACK = ["blank", "blank", "blank", "burn"] as const;

/** What a scenario cannot say. `traits` go to seat 0, and the `amendments` set out their pieces. */
interface Extras {
  traits?: string[];
  amendments?: string[];
  task?: { task: string; needed: number; cities?: string[] };
  /** Changes the state before the amendments set out their pieces. */
  prepare?(state: GhostState): void;
}

/** Two ordinary seats in Washington, a far objective, and decks that disturb nothing. */
export function table(
  position: Partial<GhostScenario> = {},
  { traits = [], amendments = [], task, prepare }: Extras = {},
) {
  const game = new TestTable(paperGhostsStage, {
    game: "paper-ghosts",
    playerDeck: DRAWS,
    threatDeck: THREATS,
    objectives: [{ id: "far", targets: ["norilsk"] }],
    ...position,
  });
  const now = game.state;
  now.seats[0].traits.push(...traits);
  if (task) now.objectives.unshift(objectiveFor({ id: "task", title: "", text: "" }, task));
  for (const id of [...traits, ...amendments]) bringIntoForce(now, id);
  prepare?.(now);
  const play = {
    now,
    board: boardOf(now),
    rules: paperGhosts.rules(now),
    events: [],
    sealed: false,
    mover: null,
  };
  for (const hook of hooks(play, "setUp")) hook(play);
  return game;
}

/** Seat 0 in this city with these cards, and another seat in Washington. */
export function at(city: string, ...hand: string[]) {
  return { seats: [{ city, hand }, {}] };
}

export function practice(seed: string, seats = 2, options = {}) {
  const runners = Array.from({ length: seats }, (_, person) => ({ person, bot: false, host: person === 0 }));
  return paperGhosts.setup({ seed, runners, options }).state;
}
