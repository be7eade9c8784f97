import type { Rules } from "../engine/rules.ts";
import {
  type Player,
  type PlayerView,
  type Seat,
  type SeatView,
  type State,
  seesHand,
  type View,
  type Viewer,
} from "../engine/state.ts";
import { canUndo } from "../engine/undo.ts";
import type { CardId, Prompt } from "../engine/vocabulary.ts";

function seatView(seat: Seat, visible: CardId[]): SeatView {
  const { character, traits, city, stored } = seat;
  return { character, traits, city, stored, hand: visible, handSize: seat.hand.length };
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
  const view: View = {
    game: state.game,
    map: state.map,
    modules: state.modules,
    hands: state.hands,
    you: viewer.seats,
    seats: state.seats.map((seat, id) =>
      seatView(
        seat,
        // In the order shown: their order in the hand would tell when each was drawn.
        seesHand(state, viewer, id) ? seat.hand : state.shown.filter((card) => seat.hand.includes(card)),
      ),
    ),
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
    shown: state.shown,
    prompt: promptView(state, viewer, rules),
    promptCount: state.promptCount,
    canUndo: canUndo(state, rules),
    result: state.result,
  };
  if (state.campaign) view.campaign = state.campaign;
  return view;
}
