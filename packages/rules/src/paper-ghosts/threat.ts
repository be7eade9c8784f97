import type { Play, Scene } from "../engine/module.ts";
import { hooks } from "../engine/rules.ts";
import { schedule } from "../engine/steps.ts";
import type { CityId, NoFields, Step } from "../engine/vocabulary.ts";
import { markerSteps } from "../play/draw-windows.ts";
import { CARDS_PER_DRAW, drawCards } from "../play/player-deck.ts";
import { clearRequestedStops } from "../play/windows.ts";
import { addAgents } from "./agents.ts";
import { wave } from "./incidents.ts";
import { endMission } from "./objectives.ts";
import {
  AGENTS_PER_CITY,
  ESCALATION,
  type GhostModule,
  type GhostPlay,
  type GhostScene,
  threatLevel,
} from "./state.ts";
import { restackThreats, revealThreatCard } from "./threat-deck.ts";

declare module "../engine/vocabulary.ts" {
  interface Steps {
    draw: NoFields;
    escalation: NoFields;
    /** `city` is the one that the escalation filled. */
    "escalation-shuffle": { city: CityId | null };
    threat: NoFields;
    /** `left` counts this card. */
    "threat-card": { left: number };
  }
  interface Events {
    /** The new escalation count and threat level. */
    escalation: { count: number; level: number };
    "threat-skipped": NoFields;
  }
  interface Hooks<P, S> {
    agentsPerThreatCard: (count: number, scene: Scene<P>, city: CityId) => number;
    /** An escalation has been resolved in full. */
    escalated: (play: Play<S>, city: CityId | null) => void;
  }
}

export function agentsPerThreatCard(scene: GhostScene, city: CityId): number {
  return hooks(scene, "agentsPerThreatCard").reduce((count, hook) => hook(count, scene, city), 1);
}

function strike(play: GhostPlay, city: CityId, count: number): Step[] {
  return [...wave(addAgents(play, city, count) ? [city] : []), { step: "discard-threat-card" }];
}

/** P32 to P34: the draw, the escalations in it, and the threat step. */
export const threat: GhostModule = {
  id: "threat",
  hooks: {
    afterActions(steps) {
      steps.push({ step: "draw" }, { step: "window", window: "before-infection" }, { step: "threat" });
    },
  },
  steps: {
    draw(play) {
      const { active, playerDeck } = play.now;
      if (playerDeck.length < CARDS_PER_DRAW) {
        endMission(play, "cards");
        return;
      }
      const escalations = drawCards(play, active, CARDS_PER_DRAW, ESCALATION);
      schedule(
        play,
        { step: "hand-limit", seat: active },
        ...markerSteps(escalations, { step: "escalation" }),
      );
    },
    escalation(play) {
      const state = play.now;
      state.escalations += 1;
      play.events.push({
        type: "escalation",
        count: state.escalations,
        level: threatLevel(state.escalations),
      });
      const city = revealThreatCard(play, "bottom") ?? null;
      // A full city's worth overflows exactly when the city had any before.
      const steps = city === null ? [] : strike(play, city, AGENTS_PER_CITY);
      schedule(play, ...steps, { step: "escalation-shuffle", city });
    },
    "escalation-shuffle"(play, { city }) {
      restackThreats(play);
      for (const hook of hooks(play, "escalated")) hook(play, city);
    },
    threat(play) {
      if (play.now.skipThreat) {
        play.now.skipThreat = false;
        play.events.push({ type: "threat-skipped" });
        return;
      }
      clearRequestedStops(play);
      schedule(play, { step: "threat-card", left: threatLevel(play.now.escalations) });
    },
    "threat-card"(play, { left }) {
      if (left > 1) {
        schedule(
          play,
          { step: "window", window: "between-infections" },
          { step: "threat-card", left: left - 1 },
        );
      }
      const city = revealThreatCard(play, "top");
      if (city === undefined) return;
      schedule(play, ...strike(play, city, agentsPerThreatCard(play, city)));
    },
  },
  events: { escalation: "public", "threat-skipped": "public" },
};
