import { surveillanceCost } from "@feverline/rules/paper-ghosts/cover";
import { FAR } from "../counting/distances.ts";
import { itemAt } from "../counting/tables.ts";
import { effortFor, type Recruiters } from "./effort.ts";
import type { Sketch } from "./sketch.ts";
import { between, nearest, type Survey } from "./survey.ts";

/** By distance: how much of `nearness` a pawn or a team earns. */
const REACH = [1, 0.75, 0.5, 0.3, 0.15];
const FULL_TEAM = 5;

/** The agents' cost once the teams have swept, less a share for having someone near. */
function threatCost(survey: Survey, sketch: Sketch): number {
  let total = 0;
  for (const city of survey.danger.infested) {
    const costs = itemAt(survey.danger.cost, city);
    let distance = FAR;
    for (const team of sketch.teams) {
      if (team.side === survey.side[city]) distance = Math.min(distance, between(survey, team.city, city));
    }
    if (distance === 0) continue;
    for (const pawn of sketch.pawns) distance = Math.min(distance, between(survey, pawn, city));
    const excess = itemAt(costs, itemAt(sketch.agents, city)) - itemAt(costs, 0);
    total += excess * (1 - survey.weights.nearness * (REACH[distance] ?? 0));
  }
  return total;
}

function handWorth(survey: Survey, sketch: Sketch, seat: number): number {
  const { card, collection } = survey.weights;
  const hand = itemAt(sketch.hands, seat);
  const counts = [0, 0, 0];
  for (const city of hand) counts[itemAt(survey.side, city)] = itemAt(counts, itemAt(survey.side, city)) + 1;
  const { handLimit } = itemAt(survey.knacks, seat);
  // The last cards of a full hand would be lost to the next draw anyway.
  const kept = Math.min(hand.length, handLimit - 2) - 4 * Math.max(0, hand.length - handLimit);
  return card * kept + collection * Math.min(FULL_TEAM, Math.max(...counts)) ** 2;
}

function exposure(survey: Survey, sketch: Sketch): number {
  const { look, weights } = survey;
  const city = itemAt(sketch.pawns, look.seat);
  if (sketch.safehouses.includes(city)) return 0;
  const hunted = nearest(survey, sketch.pieces.inspector, [city]) === 1 ? 1 : 0;
  const watched = surveillanceCost(look, look.seat, itemAt(look.board.ids, city)) + hunted;
  return weights.cover * watched * itemAt(survey.knacks, look.seat).fragility;
}

/** The ghosts that could still be called on, less a share for having someone near. */
function ghostsCost(survey: Survey, { pieces, pawns }: Sketch): number {
  if (!survey.canCallOn) return 0;
  const share = (city: number): number => 1 - (REACH[nearest(survey, pawns, [city])] ?? 0) / 2;
  return survey.weights.ghost * pieces.informant.reduce((sum, city) => sum + share(city), 0);
}

/** How well the game would stand if the turn ended here. */
export function worthOf(survey: Survey, sketch: Sketch): number {
  const { weights, timeLeft } = survey;
  const recruiters: Recruiters = [];
  let worth =
    sketch.gained - threatCost(survey, sketch) - exposure(survey, sketch) - ghostsCost(survey, sketch);
  for (const goal of sketch.goals) {
    // Concave, so that the goal that is nearest to done gets the most attention.
    const effort = effortFor(survey, sketch, recruiters, goal);
    const progress = weights.progress * (1 + weights.haste / goal.turnsLeft);
    worth -= (progress * Math.log1p(weights.remoteness * effort)) / weights.remoteness;
    if (effort === 0 && goal.task !== null) worth += weights.objective / 2;
  }
  for (let seat = 0; seat < sketch.hands.length; seat++) worth += handWorth(survey, sketch, seat);
  worth += weights.card * sketch.letters.length * 0.5;
  return (
    worth + timeLeft * (weights.team * sketch.teams.length + weights.safehouse * sketch.safehouses.length)
  );
}
