import type { Play } from "../engine/module.ts";
import { type Refusal, refuse } from "../engine/refusal.ts";
import { hooks } from "../engine/rules.ts";
import type { CityId, NoFields } from "../engine/vocabulary.ts";
import { nameOf } from "../map/board.ts";
import { cityOf } from "../play/pawns.ts";
import { adjusted, hasQuirk } from "./adjust.ts";
import { endMission } from "./objectives.ts";
import {
  AGENT_SUPPLY,
  AGENTS_PER_CITY,
  countAt,
  type GhostFacts,
  type GhostLook,
  type GhostModule,
  type GhostPlay,
  setCount,
  totalOf,
} from "./state.ts";

declare module "../engine/vocabulary.ts" {
  interface Commands {
    neutralize: NoFields;
  }
  interface Events {
    "agents-placed": { city: CityId; count: number; total: number };
    /** `by` is `neutralize`, `sweep`, or the id of whatever else removed them. */
    "agents-removed": { city: CityId; count: number; total: number; by: string };
  }
  interface Hooks<P, S> {
    /** The city has overflowed. A handler that deals with it says so, and there is no incident. */
    avertsIncident: (play: Play<S>, city: CityId) => boolean;
  }
}

export function agentsLeft(position: GhostFacts): number {
  return AGENT_SUPPLY - totalOf(position.agents);
}

/** Places as many of the agents as the city has room for, and gives the number that it had no room for. */
export function placeAgents(play: GhostPlay, city: CityId, wanted: number): number {
  const before = countAt(play.now.agents, city);
  const needed = Math.min(wanted, AGENTS_PER_CITY - before);
  const count = Math.min(needed, agentsLeft(play.now));
  if (count > 0) {
    setCount(play.now.agents, city, before + count);
    play.events.push({ type: "agents-placed", city, count, total: before + count });
  }
  if (count < needed) endMission(play, "agents");
  return wanted - needed;
}

/** P35. Says whether the city is to have an incident. */
export function addAgents(play: GhostPlay, city: CityId, count: number): boolean {
  if (placeAgents(play, city, count) === 0 || play.now.result) return false;
  return !hooks(play, "avertsIncident").some((hook) => hook(play, city));
}

export function removeAgents(play: GhostPlay, city: CityId, wanted: number, by: string): void {
  const before = countAt(play.now.agents, city);
  const count = Math.min(before, wanted);
  if (count === 0) return;
  setCount(play.now.agents, city, before - count);
  play.events.push({ type: "agents-removed", city, count, total: before - count, by });
}

function checkNeutralize(look: GhostLook): Refusal | undefined {
  const { now, board, seat } = look;
  const city = cityOf(look, seat);
  if (countAt(now.agents, city) === 0) return refuse("no-agents", `${nameOf(board, city)} has no agent.`);
  if (countAt(now.surveillance, city) > 0 && hasQuirk(look, seat, "cannot-neutralize-under-watch")) {
    return refuse("liability", "This alias cannot neutralize in a city under surveillance.");
  }
  return undefined;
}

/** P20. */
export const agents: GhostModule = {
  id: "agents",
  commands: {
    neutralize: {
      timing: "action",
      args: {},
      offer(look, out) {
        if (!checkNeutralize(look)) out.push({ do: "neutralize" });
      },
      check: checkNeutralize,
      run(play, seat) {
        removeAgents(play, cityOf(play, seat), adjusted(play, seat, "agents-neutralized", 1), "neutralize");
      },
    },
  },
  events: { "agents-placed": "public", "agents-removed": "public" },
};
