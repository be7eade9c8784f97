import type { CityId, NoFields } from "../engine/vocabulary.ts";
import { boardOf } from "../map/board.ts";
import type { CountedDeck } from "../play/arrange.ts";
import { shuffleOnTop, turnOver } from "../play/counted-deck.ts";
import type { KnownDeck } from "../play/layers.ts";
import type { GhostModule, GhostPlay, GhostState, GhostView } from "./state.ts";

declare module "../engine/vocabulary.ts" {
  interface Steps {
    "discard-threat-card": NoFields;
  }
  interface Events {
    "threat-card": { city: CityId; from: "top" | "bottom" };
    /** The threat discard has been shuffled onto the deck. */
    "threat-reshuffled": NoFields;
  }
}

export function countedThreatDeck(state: GhostState): CountedDeck {
  return { cards: state.threatDeck, layers: state.threatLayers, foresight: state.foresight };
}

export function restackThreats(play: GhostPlay): void {
  shuffleOnTop(play, countedThreatDeck(play.now), play.now.threatDiscard);
  play.events.push({ type: "threat-reshuffled" });
}

/** P34. There is no card only if the deck and the discard are both empty. */
export function drawThreatCard(play: GhostPlay, from: "top" | "bottom"): CityId | undefined {
  if (play.now.threatDeck.length === 0 && play.now.threatDiscard.length > 0) restackThreats(play);
  return turnOver(play, countedThreatDeck(play.now), from);
}

/** Reveals a card for its city. It stays in play until a `discard-threat-card` step. */
export function revealThreatCard(play: GhostPlay, from: "top" | "bottom"): CityId | undefined {
  const city = drawThreatCard(play, from);
  if (city === undefined) return undefined;
  play.now.threatInPlay = city;
  play.events.push({ type: "threat-card", city, from });
  return city;
}

/** What the viewer knows of the threat deck, for odds and for sampling. */
export function knownThreatDeck(view: GhostView): KnownDeck {
  const inPlay = view.threatInPlay === null ? [] : [view.threatInPlay];
  return {
    layers: view.threatLayers,
    size: view.threatDeckSize,
    all: boardOf(view).ids,
    elsewhere: [...view.threatDiscard, ...view.coldFile, ...inPlay],
  };
}

export const threatDeck: GhostModule = {
  id: "threat-deck",
  steps: {
    "discard-threat-card"({ now }) {
      if (now.threatInPlay !== null) now.threatDiscard.unshift(now.threatInPlay);
      now.threatInPlay = null;
    },
  },
  events: { "threat-card": "public", "threat-reshuffled": "public" },
};
