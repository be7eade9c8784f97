import type { Rules } from "../engine/rules.ts";
import {
  type Player,
  type PlayerView,
  type SeatView,
  type State,
  seesHand,
  seesShownCards,
  type View,
  type Viewer,
} from "../engine/state.ts";
import { canUndo } from "../engine/undo.ts";
import type { CardId, Prompt } from "../engine/vocabulary.ts";

function seatViews(state: State, viewer: Viewer, shown: readonly CardId[]): SeatView[] {
  return state.seats.map(({ character, traits, city, stored, hand }, id) => ({
    character,
    traits,
    city,
    stored,
    hand: seesHand(state, viewer, id) ? hand : shownFrom(shown, hand),
    handSize: hand.length,
  }));
}

/** In the order shown: their order in the hand would tell when each was drawn. */
function shownFrom(shown: readonly CardId[], hand: readonly CardId[]): CardId[] {
  return shown.filter((card) => hand.includes(card));
}

function publicPlayer({ person, bot, host, standingConsent, showSpectators }: Player): PlayerView {
  return { person, bot, host, standingConsent, showSpectators };
}

function promptView(state: State, viewer: Viewer, rules: Rules): Prompt | null {
  if (!state.prompt) return null;
  const show = rules.prompts.get(state.prompt.kind)?.show;
  if (!show) throw new Error(`No module in force says who may see a ${state.prompt.kind} prompt`);
  return show === "public" ? state.prompt : show(state.prompt, viewer, state);
}

/** The allow-list of what every game shows. Each game's own view adds to it. */
export function commonView(state: State, viewer: Viewer, rules: Rules): View {
  const shown = seesShownCards(state, viewer) ? state.shown : (state.faceUp ?? []);
  const view: View = {
    game: state.game,
    map: state.map,
    modules: state.modules,
    hands: state.hands,
    you: viewer.seats,
    seats: seatViews(state, viewer, shown),
    players: state.players.map((player, id) => (viewer.seats.includes(id) ? player : publicPlayer(player))),
    phase: state.phase,
    turn: state.turn,
    active: state.active,
    actionsLeft: state.actionsLeft,
    used: state.used,
    playerDeckSize: state.playerDeck.length,
    playerDiscard: state.playerDiscard,
    playerRemoved: state.playerRemoved,
    piles: state.piles,
    shown,
    prompt: promptView(state, viewer, rules),
    promptCount: state.promptCount,
    canUndo: canUndo(state, rules),
    result: state.result,
  };
  if (state.sealedBy) view.sealedBy = state.sealedBy;
  if (state.campaign) view.campaign = state.campaign;
  if (state.lineUp) view.lineUp = state.lineUp;
  return view;
}
