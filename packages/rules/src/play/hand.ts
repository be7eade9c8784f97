import { allDifferent, putOnTop, remove } from "../engine/lists.ts";
import type { Look, Module, Play, Scene } from "../engine/module.ts";
import { type Refusal, refuse } from "../engine/refusal.ts";
import { hookReader } from "../engine/rules.ts";
import { type Position, seatAt, seesShownCards, type Viewer } from "../engine/state.ts";
import { ask, askAgain, closePrompt, promptOf } from "../engine/steps.ts";
import type { CardId, SeatId } from "../engine/vocabulary.ts";
import { isCity, nameOf } from "../map/board.ts";

declare module "../engine/vocabulary.ts" {
  interface Commands {
    discard: { card: CardId };
    /** R48. */
    show: { cards: CardId[] };
  }
  interface Steps {
    "hand-limit": { seat: SeatId };
  }
  interface Prompts {
    /** One card at a time. `count` is how many are still owed; a `penalty` is not for the hand limit. */
    discard: { reason: "hand-limit" | "penalty"; count: number };
  }
  interface Events {
    /** `forced` tells a discard from a payment. */
    "cards-discarded": { seat: SeatId; cards: CardId[]; forced: boolean };
    "cards-shown": { seat: SeatId; cards: CardId[] };
  }
  interface Hooks<P, S> {
    handLimit: (limit: number, scene: Scene<P>, seat: SeatId) => number;
  }
}

const handLimitHooks = hookReader("handLimit");

const HAND_LIMIT = 7;

export function handLimit(scene: Scene, seat: SeatId): number {
  return handLimitHooks(scene).reduce((limit, hook) => hook(limit, scene, seat), HAND_LIMIT);
}

export function handOf(look: Look): readonly CardId[] {
  return seatAt(look.now, look.seat).hand;
}

export function cityCardsOf(look: Look): CardId[] {
  return handOf(look).filter((card) => isCity(look.board, card));
}

export function needCard(look: Look, card: CardId): Refusal | undefined {
  if (handOf(look).includes(card)) return undefined;
  return refuse("card-not-held", `You do not hold the ${nameOf(look.board, card)} card.`);
}

export function needCards(look: Look, cards: readonly CardId[]): Refusal | undefined {
  if (!allDifferent(cards)) return refuse("card-twice", "A card can be used only once.");
  const lacking = cards.find((card) => !handOf(look).includes(card));
  return lacking === undefined ? undefined : needCard(look, lacking);
}

export function takeFromHand(play: Play, seat: SeatId, card: CardId): void {
  if (!remove(seatAt(play.now, seat).hand, card)) throw new Error(`Seat ${seat} does not hold ${card}`);
}

export function discardCards(play: Play, seat: SeatId, cards: readonly CardId[], forced = false): void {
  const discarded = cards.slice();
  for (const card of discarded) {
    takeFromHand(play, seat, card);
    putOnTop(play.now.playerDiscard, card);
  }
  if (discarded.length > 0) play.events.push({ type: "cards-discarded", seat, cards: discarded, forced });
}

/** From now on the seats know where the card is. */
function showToTeam({ now }: Play, card: CardId): void {
  if (!now.shown.includes(card)) now.shown.push(card);
}

/** From now on everyone knows where the card is, spectators too. */
export function makePublic(play: Play, card: CardId): void {
  showToTeam(play, card);
  play.now.faceUp ??= [];
  if (!play.now.faceUp.includes(card)) play.now.faceUp.push(card);
}

/** The audience of an event that tells of a shown card. */
export function toTeam<E>(event: E, viewer: Viewer, position: Position): E | undefined {
  return seesShownCards(position, viewer) ? event : undefined;
}

export const hand: Module = {
  id: "hand",
  commands: {
    discard: {
      timing: "answer",
      answers: "discard",
      args: { card: "id" },
      offer(look, out) {
        for (const card of handOf(look)) out.push({ do: "discard", card });
      },
      check: (look, { card }) => needCard(look, card),
      run(play, seat, { card }) {
        if (promptOf(play.now, "discard").reason === "hand-limit") askAgain(play);
        else closePrompt(play);
        discardCards(play, seat, [card], true);
      },
    },
    show: {
      timing: "aside",
      args: { cards: "ids" },
      check: (look, { cards }) =>
        cards.length === 0 ? refuse("no-cards", "Choose a card to show.") : needCards(look, cards),
      run(play, seat, { cards }) {
        for (const card of cards) showToTeam(play, card);
        play.events.push({ type: "cards-shown", seat, cards: [...cards] });
      },
    },
  },
  steps: {
    "hand-limit"(play, { seat }) {
      const count = seatAt(play.now, seat).hand.length - handLimit(play, seat);
      if (count > 0) ask(play, { kind: "discard", seats: [seat], reason: "hand-limit", count });
    },
  },
  prompts: {
    discard: { show: "public", allowsUndo: true, allowsEvents: ({ reason }) => reason === "hand-limit" },
  },
  events: { "cards-discarded": "public", "cards-shown": toTeam },
};
