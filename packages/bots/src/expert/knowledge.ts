import { seedRng } from "@feverline/rules/engine/random";
import type { OutbreakView } from "@feverline/rules/outbreak/state";
import { rapidResponse } from "@feverline/rules/rapid-response/game";
import { fastGameOf } from "../fast-model/from-state.ts";
import { byteAt, type FastGame, MAX_SEATS } from "../fast-model/game.ts";
import { cardAt, countUnseen, HAND_LIMIT, loseCard } from "../fast-model/hands.ts";
import { reseed, shuffleLayers, shufflePlayerDeck } from "./futures.ts";

/** How many ways of filling the hidden hands the futures share. */
export const GUESSES = 24;

/** A scenario can set up what the fast model has no room for. */
export function fitsFastModel({ map, seats, piles, playerDeckSize, modules }: OutbreakView): boolean {
  const traits = seats.flatMap((seat) => seat.traits);
  return (
    map === "world" &&
    seats.length <= MAX_SEATS &&
    seats.every(({ handSize }) => handSize <= HAND_LIMIT + 2) &&
    traits.length === modules.length &&
    piles.length <= 8 &&
    piles.reduce((sum, { size }) => sum + size, 0) === playerDeckSize
  );
}

/** 0, 1/2, 1/4, 3/4 and so on, each a little more: however many are taken, they are evenly spread. */
function spread(index: number): number {
  let share = 1 / 256;
  for (let rest = index, half = 0.5; rest > 0; rest >>= 1, half /= 2) share += half * (rest & 1);
  return share % 1;
}

/** A seat's view on the fast model. The order of its decks is invented, and so is any card that the seat cannot see. */
export class Knowledge {
  /** With the hidden cards in nobody's hand, so that no plan counts on one. */
  readonly game: FastGame;
  /** Two views with the same name, in one position, have the same futures. */
  readonly name: string;
  readonly hasHiddenCards: boolean;
  private readonly view: OutbreakView;
  private readonly imagined: FastGame[] = [];
  private readonly salt: number;

  constructor(view: OutbreakView, seed: string) {
    const hidden = view.seats.map(({ hand, handSize }) => handSize - hand.length);
    this.view = view;
    this.name = `${seed}/${view.turn}/${hidden}`;
    this.hasHiddenCards = hidden.some((count) => count > 0);
    this.salt = seedRng(this.name)[0];
    const game = this.imagine("known");
    for (const [seat, { hand }] of view.seats.entries()) {
      for (let place = byteAt(game.handSizes, seat) - 1; place >= hand.length; place--) {
        const card = cardAt(game, seat, place);
        loseCard(game, seat, card);
        countUnseen(game, card, 1);
      }
    }
    this.game = game;
  }

  /** Makes `game` one way that things may stand, with every hand filled. Each index gives another. */
  future(index: number, game: FastGame): FastGame {
    const guess = index % GUESSES;
    if (this.hasHiddenCards) this.imagined[guess] ??= this.imagine(String(guess));
    game.copyFrom(this.imagined[guess] ?? this.game);
    reseed(game, this.salt, index);
    shufflePlayerDeck(game, spread(index));
    shuffleLayers(game);
    return game;
  }

  private imagine(which: string): FastGame {
    return fastGameOf(rapidResponse.imagine(this.view, seedRng(`${this.name}/${which}`)));
  }
}
