import type { Play } from "../engine/module.ts";
import { hooks } from "../engine/rules.ts";
import { schedule } from "../engine/steps.ts";
import type { CityId, NoFields, Step } from "../engine/vocabulary.ts";
import { adjusted } from "./adjust.ts";
import { coverLoss } from "./cover.ts";
import { incidentEffectOf, resolveEffect } from "./incident-effects.ts";
import { endMission } from "./objectives.ts";
import {
  countAt,
  type GhostModule,
  type GhostPlay,
  INCIDENT_SUPPLY,
  type IncidentEffect,
  setCount,
  totalOf,
} from "./state.ts";
import { drawThreatCard } from "./threat-deck.ts";

declare module "../engine/vocabulary.ts" {
  interface Steps {
    incident: { city: CityId };
    "incident-effect": NoFields;
  }
  interface Events {
    /** `count` is the number of tokens on the whole map. */
    incident: { city: CityId; count: number };
    /** The card has gone from the bottom of the threat deck to the cold file. */
    "incident-effect": { card: CityId; effect: IncidentEffect | null };
    "incident-removed": { city: CityId; by: string };
  }
  interface Hooks<P, S> {
    incidentHappened: (play: Play<S>, city: CityId) => void;
  }
}

export function removeIncident(play: GhostPlay, city: CityId, by: string): void {
  setCount(play.now.incidents, city, countAt(play.now.incidents, city) - 1);
  play.events.push({ type: "incident-removed", city, by });
}

/** A token from the supply, if there is one, with none of an incident's effects. */
export function placeIncident({ now, events }: GhostPlay, city: CityId): void {
  if (totalOf(now.incidents) >= INCIDENT_SUPPLY) return;
  setCount(now.incidents, city, countAt(now.incidents, city) + 1);
  events.push({ type: "incident", city, count: totalOf(now.incidents) });
}

/** P36: an incident in each city, and then one card for them all. */
export function wave(cities: readonly CityId[]): Step[] {
  if (cities.length === 0) return [];
  return [...cities.map((city): Step => ({ step: "incident", city })), { step: "incident-effect" }];
}

/** P35 to P37. */
export const incidents: GhostModule = {
  id: "incidents",
  steps: {
    incident(play, { city }) {
      const state = play.now;
      if (totalOf(state.incidents) >= INCIDENT_SUPPLY) {
        endMission(play, "incidents");
        return;
      }
      placeIncident(play, city);
      const losses = state.seats.flatMap((present, seat) =>
        present.city === city && !state.safehouses.includes(city)
          ? coverLoss(play, seat, adjusted(play, seat, "cover-to-incident", 1), "incident")
          : [],
      );
      schedule(play, ...losses);
      for (const hook of hooks(play, "incidentHappened")) hook(play, city);
    },
    "incident-effect"(play) {
      const card = drawThreatCard(play, "bottom");
      if (card === undefined) return;
      const effect = incidentEffectOf(play, card);
      play.now.coldFile.unshift(card);
      play.events.push({ type: "incident-effect", card, effect });
      if (effect) schedule(play, ...wave(resolveEffect(play, effect)));
    },
  },
  events: { incident: "public", "incident-effect": "public", "incident-removed": "public" },
};
