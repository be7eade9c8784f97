import { allDifferent } from "../engine/lists.ts";
import type { Module, Play } from "../engine/module.ts";
import { refuse } from "../engine/refusal.ts";
import type { Position, State, View, Viewer } from "../engine/state.ts";
import { ask, closePrompt, promptOf } from "../engine/steps.ts";
import type { CityId, SeatId } from "../engine/vocabulary.ts";
import { blurTop, type Layer, revealTop } from "./layers.ts";

declare module "../engine/vocabulary.ts" {
  interface Commands {
    /** Top first. */
    arrange: { cards: CityId[] };
  }
  interface Steps {
    /** The seat looks at the top `count` infection or threat cards, and puts them back in any order. */
    arrange: { seat: SeatId; count: number };
  }
  interface Prompts {
    /** `cards` is empty for a viewer who may not see them. */
    arrange: { count: number; cards: CityId[] };
  }
  interface Events {
    arranged: { seat: SeatId; count: number; cards: CityId[] };
  }
}

/** What a seat that had a private look knows of a deck. */
export interface Foresight {
  seat: SeatId;
  layers: Layer[];
}

/** A deck of city cards and all that is known of it. The lists are the state's own. */
export interface CountedDeck {
  cards: CityId[];
  layers: Layer[];
  /** The latest look first. */
  foresight: Foresight[];
}

function replace<T>(list: T[], items: readonly T[]): void {
  list.splice(0, list.length, ...items);
}

function seesLook(position: Position, viewer: Viewer, seat: SeatId): boolean {
  return position.hands === "open" || viewer.allHands === true || viewer.seats.includes(seat);
}

function putBack(play: Play, deck: CountedDeck, seat: SeatId, top: readonly CityId[]): void {
  deck.cards.splice(0, top.length, ...top);
  if (play.now.hands === "open") {
    replace(deck.layers, revealTop(deck.layers, top));
    return;
  }
  const known = deck.foresight.find((look) => look.seat === seat)?.layers ?? deck.layers;
  const others = deck.foresight
    .filter((look) => look.seat !== seat)
    .map((look) => ({ seat: look.seat, layers: blurTop(look.layers, top.length) }));
  replace(deck.foresight, [{ seat, layers: revealTop(known, top) }, ...others]);
  replace(deck.layers, blurTop(deck.layers, top.length));
}

/** Looking at the top of a game's deck and ordering it, as in R36. */
export function arranging<S extends State>(deckOf: (state: S) => CountedDeck): Module<S, View> {
  return {
    id: "arranging",
    steps: {
      arrange(play, { seat, count }) {
        const cards = deckOf(play.now).cards.slice(0, count);
        play.sealed = true;
        if (cards.length > 0) ask(play, { kind: "arrange", seats: [seat], count: cards.length, cards });
      },
    },
    commands: {
      arrange: {
        timing: "answer",
        answers: "arrange",
        args: { cards: "cities" },
        // Six cards have 720 orders. Any is accepted; one for each top card is listed.
        offer({ now }, out) {
          const { cards } = promptOf(now, "arrange");
          for (const top of cards)
            out.push({ do: "arrange", cards: [top, ...cards.filter((card) => card !== top)] });
        },
        check({ now }, { cards }) {
          const seen = promptOf(now, "arrange").cards;
          const same =
            cards.length === seen.length && allDifferent(cards) && cards.every((card) => seen.includes(card));
          return same ? undefined : refuse("wrong-cards", "Put back exactly the cards that you looked at.");
        },
        run(play, seat, { cards }) {
          closePrompt(play);
          putBack(play, deckOf(play.now), seat, cards);
          play.sealed = true;
          play.events.push({ type: "arranged", seat, count: cards.length, cards: [...cards] });
        },
      },
    },
    prompts: {
      arrange: {
        show: (prompt, viewer, position) =>
          prompt.seats.some((seat) => seesLook(position, viewer, seat)) ? prompt : { ...prompt, cards: [] },
      },
    },
    events: {
      arranged: (event, viewer, position) =>
        seesLook(position, viewer, event.seat) ? event : { ...event, cards: [] },
    },
  };
}
