import { pick, type Rng } from "../engine/random.ts";
import type { Rules } from "../engine/rules.ts";
import { seesShownCards, type Viewer } from "../engine/state.ts";
import { boardOf } from "../map/board.ts";
import { imagineCommon, unseenCards } from "../play/imagine.ts";
import { imagineLayeredDeck } from "../play/layers.ts";
import { commonView } from "../play/view.ts";
import { concealTrack } from "./cover.ts";
import { suspects } from "./objectives.ts";
import {
  type Alias,
  type CoverSpace,
  ESCALATION,
  type GhostState,
  type GhostView,
  type Objective,
} from "./state.ts";
import { hasBeenPublic } from "./targets.ts";
import { knownThreatDeck } from "./threat-deck.ts";

/** What the team has ruled out rests on its shown cards, so a spectator gets what the public cards rule out. */
function publicObjectives(state: GhostState): Objective[] {
  return state.objectives.map((objective) => ({
    ...objective,
    ruledOut: objective.candidates.filter((city) => hasBeenPublic(state, city)),
  }));
}

/** The allow-list. `hidden`, `authors`, `cover`, `tracks` and the decks' order are not on it. */
export function ghostView(state: GhostState, viewer: Viewer, rules: Rules): GhostView {
  const foresight = state.foresight.find(({ seat }) => viewer.seats.includes(seat));
  const view = commonView(state, viewer, rules) as GhostView;
  view.dossier = state.dossier;
  view.agents = state.agents;
  view.surveillance = state.surveillance;
  view.incidents = state.incidents;
  view.safehouses = state.safehouses;
  view.teams = state.teams;
  view.affiliations = state.affiliations;
  view.tokens = state.tokens;
  view.letters = state.letters;
  view.identities = state.identities;
  view.objectives = seesShownCards(state, viewer) ? state.objectives : publicObjectives(state);
  view.escalations = state.escalations;
  view.funded = state.funded;
  view.threatDeckSize = state.threatDeck.length;
  view.threatDiscard = state.threatDiscard;
  view.threatInPlay = state.threatInPlay;
  view.coldFile = state.coldFile;
  view.threatLayers = foresight?.layers ?? state.threatLayers;
  view.incidentEffects = state.incidentEffects;
  view.skipThreat = state.skipThreat;
  view.skipSurveillance = state.skipSurveillance;
  return view;
}

function imagineTrack(alias: Alias | null, rng: Rng): CoverSpace[] {
  if (!alias || alias.concealed === 0) return [];
  const track = concealTrack(rng, alias.revealed);
  while (track.length < alias.concealed) track.unshift("blank");
  return track.slice(-alias.concealed);
}

export function imagineGhosts(view: GhostView, rng: Rng): GhostState {
  const cards = [...boardOf(view).ids, ...view.funded].filter((card) => !view.letters.includes(card));
  const unseen = unseenCards(view, cards);
  const hidden = view.objectives
    .filter(({ candidates }) => candidates.length > 0)
    .map((objective) => {
      const possible = objective.targets ?? suspects(objective).filter((city) => unseen.includes(city));
      const city = pick(rng, possible.length > 0 ? possible : objective.candidates);
      return { objective: objective.id, city };
    });
  const deck = cards.filter((card) => !hidden.some(({ city }) => city === card));
  const threatDeck = imagineLayeredDeck(knownThreatDeck(view), rng);
  const cover = view.identities.map(({ alias }) => imagineTrack(alias, rng));
  const { threatDeckSize: _size, ...state } = imagineCommon(view, rng, deck, ESCALATION);
  return { ...state, threatDeck, foresight: [], cover, tracks: {}, hidden };
}
