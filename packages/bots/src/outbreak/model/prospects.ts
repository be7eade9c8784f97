import type { SeatId } from "@feverline/rules/engine/vocabulary";
import type { OutbreakLook } from "@feverline/rules/outbreak/state";
import { CARDS_PER_DRAW } from "@feverline/rules/play/player-deck";
import { chancesOfFewer } from "../../counting/odds.ts";
import { at, intAt, itemAt } from "../../counting/tables.ts";
import type { Weights } from "../weights.ts";
import type { Geography } from "./geography.ts";
import { STRAIN_COUNT } from "./sketch.ts";

/** More cards than any cure needs. */
export const MAX_MISSING = 7;
/** Too few cards are left for the cure, whatever happens. */
const HOPELESS = 30;

function unseenByStrain({ now, board }: OutbreakLook, geography: Geography): Int32Array {
  const unseen = new Int32Array(STRAIN_COUNT);
  for (const strain of geography.strain) unseen[strain] = intAt(unseen, strain) + 1;
  for (const cards of [now.playerDiscard, now.playerRemoved, ...now.seats.map(({ hand }) => hand)]) {
    for (const card of cards) {
      const city = board.byId.get(card);
      if (!city) continue;
      const strain = intAt(geography.strain, city.index);
      unseen[strain] = intAt(unseen, strain) - 1;
    }
  }
  return unseen;
}

/** By seat: the chance that a given unseen card is in its hand after so many turns. */
function sharesWithin({ now }: OutbreakLook, turnsLeft: number, turns: number): number[] {
  const seats = now.seats.length;
  const real = now.playerDeckSize - now.piles.filter(({ armed }) => armed).length;
  const cards = now.seats.map(({ hand, handSize }) => handSize - hand.length);
  const unseen = Math.max(1, real + cards.reduce((sum, hidden) => sum + hidden, 0));
  const perDraw = (CARDS_PER_DRAW * real) / Math.max(1, now.playerDeckSize);
  for (let turn = now.phase === "actions" ? 0 : 1; turn < turnsLeft; turn++) {
    const seat = (now.active + turn) % seats;
    // A seat's last draw is followed by no turn of its own.
    const counts = turn + seats > turnsLeft ? 0 : Math.max(0, Math.min(1, turns - turn));
    cards[seat] = itemAt(cards, seat) + perDraw * counts;
  }
  return cards.map((count) => count / unseen);
}

/** What the player deck is likely to give towards each cure. */
export class Prospects {
  /** By strain: the cards that are in the deck or in a hand that the bot cannot see. */
  readonly unseen: Int32Array;
  private readonly seats: number;
  private readonly lacking: Float64Array;
  private readonly shortage = new Float64Array(STRAIN_COUNT * MAX_MISSING);

  constructor(look: OutbreakLook, geography: Geography, turnsLeft: number, weights: Weights) {
    this.seats = look.now.seats.length;
    this.lacking = new Float64Array(STRAIN_COUNT * this.seats * MAX_MISSING);
    const farTurns = Math.max(turnsLeft - weights.slackTurns, turnsLeft / 2);
    const far = sharesWithin(look, turnsLeft, farTurns);
    const near = sharesWithin(look, turnsLeft, Math.min(farTurns, weights.nearTurns));
    const sum = (shares: number[]): number => shares.reduce((total, share) => total + share, 0);
    this.unseen = unseenByStrain(look, geography);
    this.unseen.forEach((cards, strain) => {
      for (let seat = 0; seat < this.seats; seat++) {
        const soon = chancesOfFewer(cards, itemAt(near, seat), MAX_MISSING);
        const atAll = chancesOfFewer(cards, itemAt(far, seat), MAX_MISSING);
        for (let count = 1; count < MAX_MISSING; count++) {
          const lacks =
            weights.nearShare * itemAt(soon, count) + (1 - weights.nearShare) * itemAt(atAll, count);
          this.lacking[(strain * this.seats + seat) * MAX_MISSING + count] =
            lacks + weights.eagerness * (1 - lacks);
        }
      }
      const soon = chancesOfFewer(cards, weights.kept * sum(near), MAX_MISSING);
      const atAll = chancesOfFewer(cards, weights.kept * sum(far), MAX_MISSING);
      for (let count = 1; count < MAX_MISSING; count++) {
        this.shortage[strain * MAX_MISSING + count] =
          weights.shortSoon * itemAt(soon, count) +
          weights.shortAtAll * itemAt(atAll, count) +
          (count > cards ? HOPELESS : 0);
      }
    });
  }

  /** How much a handover is needed by a seat that lacks this many cards: less, the likelier it is to draw them. */
  needOfHandover(strain: number, seat: SeatId, count: number): number {
    return at(this.lacking, (strain * this.seats + seat) * MAX_MISSING + count);
  }

  /** The cost of needing this many more cards of the strain from the deck, whoever draws them. */
  shortageCost(strain: number, count: number): number {
    return at(this.shortage, strain * MAX_MISSING + count);
  }
}
