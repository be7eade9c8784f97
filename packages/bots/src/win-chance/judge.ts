import { byteAt, type FastGame, PLAYING, WON } from "../fast-model/game.ts";
import { STRAIN_COUNT } from "../outbreak/model/sketch.ts";
import { Backdrop } from "./figures/backdrop.ts";
import { describeCases } from "./figures/cases.ts";
import { describeCure } from "./figures/cures.ts";
import { describeSeat, describeTeam } from "./figures/seats.ts";
import { mix, Survey } from "./figures/survey.ts";
import type { NeuralNet } from "./net/neural-net.ts";

/** The log odds of a game that is over. */
export const CERTAIN = 30;

/**
 * Says how likely a game of Rapid Response is to be won, just before its draw or just before its infect step.
 * Of the decks it reads only what a card counter knows.
 */
export class Judge {
  readonly net: NeuralNet;
  readonly backdrop = new Backdrop();
  private readonly survey = new Survey();

  constructor(net: NeuralNet) {
    this.net = net;
  }

  /** The log odds of winning. This also sets the backdrop for `onBackdrop`. */
  afresh(game: FastGame): number {
    if (game.result === PLAYING) this.backdrop.set(this.net, game);
    return this.read(game, true);
  }

  /** The same for a position that differs from the backdrop's only in its pawns, hands, labs, cures and cases treated. */
  onBackdrop(game: FastGame): number {
    return this.read(game, false);
  }

  /** Of the position that was judged last, which must not be over. */
  fingerprint(game: FastGame): number {
    const { handsKey, restKey, boardKey } = this.survey;
    return mix(mix(mix(handsKey, boardKey), restKey), byteAt(game.pawns, game.active));
  }

  private read(game: FastGame, isNewBackdrop: boolean): number {
    if (game.result !== PLAYING) return game.result === WON ? CERTAIN : -CERTAIN;
    const { net, backdrop, survey } = this;
    survey.take(backdrop, game, isNewBackdrop);
    net.openPosition();
    for (let strain = 0; strain < STRAIN_COUNT; strain++) {
      describeCases(net, backdrop, survey, game, strain);
      describeCure(net, backdrop, survey, game, strain);
    }
    for (let seat = 0; seat < game.seats; seat++) describeSeat(net, backdrop, survey, game, seat);
    describeTeam(net, backdrop, survey, game);
    return net.closePosition();
  }
}
