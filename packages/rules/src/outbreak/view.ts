import type { Rng } from "../engine/random.ts";
import type { Rules } from "../engine/rules.ts";
import type { Viewer } from "../engine/state.ts";
import type { CardId } from "../engine/vocabulary.ts";
import { imagineCommon } from "../play/imagine.ts";
import { imagineLayeredDeck } from "../play/layers.ts";
import { commonView } from "../play/view.ts";
import { EPIDEMIC } from "./epidemic.ts";
import { knownInfectionDeck } from "./infection-deck.ts";
import type { OutbreakState, OutbreakView } from "./state.ts";

export function outbreakView(state: OutbreakState, viewer: Viewer, rules: Rules): OutbreakView {
  const foresight = state.foresight.find(({ seat }) => viewer.seats.includes(seat));
  // Field by field, not by spreading: this runs twice for every command of a simulation.
  const view = commonView(state, viewer, rules) as OutbreakView;
  view.cases = state.cases;
  view.supply = state.supply;
  view.cures = state.cures;
  view.labs = state.labs;
  view.outbreaks = state.outbreaks;
  view.epidemics = state.epidemics;
  view.infectionDeckSize = state.infectionDeck.length;
  view.infectionDiscard = state.infectionDiscard;
  view.infectionRemoved = state.infectionRemoved;
  view.infectionLayers = foresight?.layers ?? state.infectionLayers;
  view.skipInfection = state.skipInfection;
  return view;
}

/** `fullDeck` is every city and event card of this game. Public fields that a campaign adds are kept. */
export function imagineOutbreak(view: OutbreakView, rng: Rng, fullDeck: readonly CardId[]): OutbreakState {
  const infectionDeck = imagineLayeredDeck(knownInfectionDeck(view), rng);
  const { infectionDeckSize: _size, ...state } = imagineCommon(view, rng, fullDeck, EPIDEMIC);
  return { ...state, infectionDeck, foresight: [], brokenOut: [] };
}
