import { shuffle } from "../engine/random.ts";
import type { CityId, NoFields } from "../engine/vocabulary.ts";
import { boardOf } from "../map/board.ts";
import type { CountedDeck } from "../play/arrange.ts";
import { type KnownDeck, type Layer, noteBottomCard, noteTopCard, stackLayer } from "../play/layers.ts";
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

/** The public knowledge of the deck, and each private one. */
function everyKnowledge(state: OutbreakState): Layer[][] {
  return [state.infectionLayers, ...state.foresight.map(({ layers }) => layers)];
}

/** R23's third step, and R26's new deck. */
export function shuffleDiscardOnTop(play: OutbreakPlay): void {
  const state = play.now;
  for (const layers of everyKnowledge(state)) stackLayer(layers, state.infectionDiscard);
  state.infectionDeck = [...shuffle(state.rng, state.infectionDiscard), ...state.infectionDeck];
  state.infectionDiscard = [];
  play.sealed = true;
  play.events.push({ type: "infection-reshuffled" });
}

/** Reveals a card and discards it. There is none only if the deck and the discard are both empty. */
export function revealInfectionCard(play: OutbreakPlay, from: "top" | "bottom"): CityId | undefined {
  const state = play.now;
  if (state.infectionDeck.length === 0 && state.infectionDiscard.length > 0) shuffleDiscardOnTop(play);
  const deckSize = state.infectionDeck.length;
  const city = from === "top" ? state.infectionDeck.shift() : state.infectionDeck.pop();
  if (city === undefined) return undefined;
  for (const layers of everyKnowledge(state)) {
    if (from === "top") noteTopCard(layers, city);
    else noteBottomCard(layers, city, deckSize);
  }
  state.infectionDiscard.unshift(city);
  play.sealed = true;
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
