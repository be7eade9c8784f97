import { agentsLeft } from "@feverline/rules/paper-ghosts/agents";
import {
  AGENTS_PER_CITY,
  countAt,
  type GhostLook,
  INCIDENT_SUPPLY,
  threatLevel,
  totalOf,
} from "@feverline/rules/paper-ghosts/state";
import { agentsPerThreatCard } from "@feverline/rules/paper-ghosts/threat";
import { knownThreatDeck } from "@feverline/rules/paper-ghosts/threat-deck";
import { CARDS_PER_DRAW } from "@feverline/rules/play/player-deck";
import { forecast, UNSEEN } from "../counting/forecast.ts";
import { itemAt } from "../counting/tables.ts";
import type { Weights } from "./weights.ts";

const TURNS_AHEAD = 8;
/** A later turn's draws count for less, since there is time to act before them. */
const DISCOUNT = 0.88;

/** What the agents on the map are likely to cost. */
export interface Danger {
  incident: number;
  /** The cities that have agents. */
  infested: number[];
  /** By city and then by its number of agents. Only infested cities have an entry. */
  cost: number[][];
  /** Whether the game could well end within a turn or two. */
  dire: boolean;
}

function discounted(byTurn: Float64Array): number {
  return byTurn.reduce((sum, chance, turn) => sum + chance * DISCOUNT ** turn, 0);
}

/** The expected number of draws beyond the first `room`, if they come at random at this rate. */
function overflows(rate: number, room: number): number {
  let excess = rate - room;
  let chance = Math.exp(-rate);
  for (let draws = 0; draws < room; draws++) {
    excess += (room - draws) * chance;
    chance *= rate / (draws + 1);
  }
  return excess;
}

export function dangerOf(look: GhostLook, weights: Weights): Danger {
  const { now, board } = look;
  const tokensLeft = INCIDENT_SUPPLY - totalOf(now.incidents);
  const incident = weights.incident + weights.lastIncidents / (tokensLeft + 1);
  const agent = weights.agent + weights.lastAgents / (agentsLeft(now) + 1);
  const draws = forecast(knownThreatDeck(now), now.threatDiscard, {
    piles: now.piles,
    drawn: now.phase !== "actions",
    turns: Math.min(TURNS_AHEAD, Math.floor(now.playerDeckSize / CARDS_PER_DRAW) + 1),
    cardsIn: (turn, markers) => (turn === 0 && now.skipThreat ? 0 : threatLevel(now.escalations + markers)),
  });
  const rates = draws.fromTop.map(discounted);
  const infested = board.cities.filter(({ id }) => countAt(now.agents, id) > 0);
  const cost: number[][] = [];
  for (const { id, index } of infested) {
    const group = draws.groupOf(id);
    const struck = group === UNSEEN ? discounted(draws.fromBottom) : 0;
    const pace = agentsPerThreatCard(look, id);
    cost[index] = Array.from({ length: AGENTS_PER_CITY + 1 }, (_, agents) => {
      const room = Math.floor((AGENTS_PER_CITY - agents) / pace);
      return agents * agent + incident * (overflows(itemAt(rates, group), room) + (agents > 0 ? struck : 0));
    });
  }
  const dire = tokensLeft === 0 || agentsLeft(now) < 2 * threatLevel(now.escalations);
  return { incident, infested: infested.map(({ index }) => index), cost, dire };
}
