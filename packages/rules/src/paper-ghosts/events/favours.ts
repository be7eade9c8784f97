import { remove } from "../../engine/lists.ts";
import { pick } from "../../engine/random.ts";
import { refuse } from "../../engine/refusal.ts";
import { seatAt } from "../../engine/state.ts";
import { schedule } from "../../engine/steps.ts";
import type { CardId, SeatId } from "../../engine/vocabulary.ts";
import { isCity } from "../../map/board.ts";
import { choice } from "../../play/event-cards.ts";
import { makePublic } from "../../play/hand.ts";
import { checkSite, sources } from "../../play/structures.ts";
import { removeAgents } from "../agents.ts";
import { removeIncident } from "../incidents.ts";
import { isUnknown, suspects } from "../objectives.ts";
import { placeSafehouse, SAFEHOUSE } from "../safehouses.ts";
import { AGENTS_PER_CITY, type GhostFacts, type GhostModule, type Objective } from "../state.ts";
import { hiddenTarget, ruleOut } from "../targets.ts";
import { distinctTeams, moveTeam, needTeam, teamAt } from "../teams.ts";
import { aimedEvent, plainEvent } from "./event.ts";

declare module "../../engine/vocabulary.ts" {
  interface Events {
    "card-recovered": { seat: SeatId; card: CardId };
  }
}

export const recallTelegram: GhostModule = aimedEvent("recall-telegram", {
  argument: "city",
  options: ({ now }) => Object.keys(now.agents).sort(),
  otherwise: "Choose a city that has an agent.",
  run: (play, _seat, city) => removeAgents(play, city, AGENTS_PER_CITY, "recall-telegram"),
});

export const officialDenial: GhostModule = aimedEvent("official-denial", {
  argument: "city",
  options: ({ now }) => Object.keys(now.incidents).sort(),
  otherwise: "Choose a city that has an incident token.",
  run: (play, _seat, city) => removeIncident(play, city, "official-denial"),
});

export const leftLuggage: GhostModule = {
  ...aimedEvent("left-luggage", {
    argument: "card",
    options: ({ now, board }) => now.playerDiscard.filter((card) => isCity(board, card)),
    otherwise: "Choose a city card from the player discard.",
    run(play, seat, card) {
      remove(play.now.playerDiscard, card);
      seatAt(play.now, seat).hand.push(card);
      makePublic(play, card);
      play.events.push({ type: "card-recovered", seat, card });
      schedule(play, { step: "hand-limit", seat });
    },
  }),
  events: { "card-recovered": "public" },
};

function undecided({ objectives }: GhostFacts): Objective[] {
  return objectives.filter((objective) => isUnknown(objective) && suspects(objective).length > 1);
}

export const tipOff: GhostModule = plainEvent("tip-off", {
  works: ({ now }) => undecided(now).length > 0,
  otherwise: "No unknown target has a candidate left to rule out.",
  run(play) {
    for (const objective of undecided(play.now)) {
      const innocent = suspects(objective).filter((city) => city !== hiddenTarget(play.now, objective));
      ruleOut(play, objective, pick(play.now.rng, innocent));
    }
    play.sealed = true;
  },
});

export const vacantFlat: GhostModule = {
  id: "vacant-flat",
  eventCards: {
    "vacant-flat": {
      needs: ["city"],
      may: ["from"],
      offer({ now, board }, out, event) {
        for (const city of board.ids.filter((id) => !now.safehouses.includes(id))) {
          for (const source of sources(SAFEHOUSE, now.safehouses))
            out.push({ do: "play", event, city, ...source });
        }
      },
      check: ({ now, board }, { city, from }) =>
        checkSite(board, SAFEHOUSE, now.safehouses, choice(city), from),
      run: (play, seat, { city, from }) => placeSafehouse(play, seat, choice(city), from),
    },
  },
};

/** `option` is the team's affiliation. */
export const touringOrchestra: GhostModule = {
  id: "touring-orchestra",
  eventCards: {
    "touring-orchestra": {
      needs: ["option", "from", "to"],
      offer({ now, board }, out, event) {
        for (const { affiliation: option, city: from } of distinctTeams(now)) {
          for (const to of board.ids) if (to !== from) out.push({ do: "play", event, option, from, to });
        }
      },
      check: (look, { option, from, to }) =>
        needTeam(look, option, choice(from)) ??
        (from === to ? refuse("already-there", "That team is there already.") : undefined),
      run: (play, seat, { option, from, to }) =>
        moveTeam(play, seat, teamAt(play.now, option, choice(from)), choice(to)),
    },
  },
};
