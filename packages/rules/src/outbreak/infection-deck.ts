import { putOnTop } from "../engine/lists.ts";
import type { CityId, NoFields } from "../engine/vocabulary.ts";
import { boardOf } from "../map/board.ts";
import type { CountedDeck } from "../play/arrange.ts";
import { shuffleOnTop, turnOver } from "../play/counted-deck.ts";
import type { KnownDeck } from "../play/layers.ts";
import type { OutbreakModule, OutbreakPlay, OutbreakState, OutbreakView } from "./state.ts";

declare module "../engine/vocabulary.ts" {
  interface Events {
    "infection-card": { city: CityId; from: "top" | "bottom" };
    /** The infection discard has been shuffled onto the deck. */
    "infection-reshuffled": NoFields;
  }
}

export function countedInfectionDeck(state: OutbreakState): CountedDeck {
  return { cards: state.infectionDeck, layers: state.infectionLayers, foresight: state.foresight };
}

/** R23's third step, and R26's new deck. */
export function shuffleDiscardOnTop(play: OutbreakPlay): void {
  shuffleOnTop(play, countedInfectionDeck(play.now), play.now.infectionDiscard);
  play.events.push({ type: "infection-reshuffled" });
}

/** Reveals a card and discards it. There is none only if the deck and the discard are both empty. */
export function revealInfectionCard(play: OutbreakPlay, from: "top" | "bottom"): CityId | undefined {
  const state = play.now;
  if (state.infectionDeck.length === 0 && state.infectionDiscard.length > 0) shuffleDiscardOnTop(play);
  const city = turnOver(play, countedInfectionDeck(state), from);
  if (city === undefined) return undefined;
  putOnTop(state.infectionDiscard, city);
  play.events.push({ type: "infection-card", city, from });
  return city;
}

/** What the viewer knows of the infection deck, for odds and for sampling. */
export function knownInfectionDeck(view: OutbreakView): KnownDeck {
  return {
    layers: view.infectionLayers,
    size: view.infectionDeckSize,
    all: boardOf(view).ids,
    elsewhere: [...view.infectionDiscard, ...view.infectionRemoved],
  };
}

export const infectionDeck: OutbreakModule = {
  id: "infection-deck",
  events: { "infection-card": "public", "infection-reshuffled": "public" },
};
