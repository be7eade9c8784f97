import { infectionRate } from "@feverline/rules/outbreak/state";
import { at } from "../../counting/tables.ts";
import { byteAt, CITIES, EPIDEMIC, type FastGame, turnsLeftOf } from "../../fast-model/game.ts";

/** How many infect steps are forecast, and how much less each counts than the one before. */
export const STEPS = 7;
const DISCOUNT = 0.85;
const ROW = STEPS + 1;
/** Cards are forecast in groups: those out of the game, the discard, and each layer of the deck. */
const REMOVED = 0;
const DISCARDED = 1;

function overlap(from: number, to: number, low: number, high: number): number {
  return Math.max(0, Math.min(to, high) - Math.max(from, low));
}

/**
 * When each infection card is likely to come up, from public facts. It looks one epidemic ahead, which makes it
 * rougher than `counting/forecast.ts`, and quick enough for every turn of a rollout.
 */
export class Heat {
  /** By infect step: the chance that the next epidemic comes just before it. The last is for any later. */
  readonly epidemicAt = new Float64Array(ROW);
  /** How many cards lie in the top layer, or 0 if none of the deck has been seen. */
  topLayer = 0;
  private unseenGroup = -1;
  private readonly groupOf = new Int8Array(CITIES);
  /** At `group * ROW + step`: a card's draws from that step on, discounted. */
  private readonly draws = new Float64Array((CITIES + 2) * ROW);

  forecast(game: FastGame): void {
    const { infectionDeck: deck, infectionTop: top, layerOf } = game;
    this.placeEpidemic(game);
    this.groupOf.fill(REMOVED);
    for (let place = 0; place < game.infectionDiscards; place++)
      this.groupOf[byteAt(game.infectionDiscard, place)] = DISCARDED;
    this.forecastGroup(game, DISCARDED, 0, 0);
    this.topLayer = 0;
    this.unseenGroup = -1;
    let group = DISCARDED + 1;
    for (let depth = 0, start = 0; depth < top - game.infectionBottom; ) {
      const card = byteAt(deck, top - ++depth);
      this.groupOf[card] = group;
      const isLast = top - depth === game.infectionBottom;
      if (!isLast && layerOf[card] === layerOf[byteAt(deck, top - depth - 1)]) continue;
      if (start === 0 && layerOf[card] !== 0) this.topLayer = depth;
      if (layerOf[card] === 0) this.unseenGroup = group;
      this.forecastGroup(game, group++, start, depth);
      start = depth;
    }
  }

  /** How often the city's card will come up from this infect step on. */
  drawsFrom(city: number, step: number): number {
    return at(this.draws, byteAt(this.groupOf, city) * ROW + Math.min(step, STEPS));
  }

  /** Whether the city's card has yet to be seen, so that an epidemic could strike there. */
  isUnseen(city: number): boolean {
    return this.groupOf[city] === this.unseenGroup;
  }

  private placeEpidemic({ playerDeck, playerCards, pileAt, drawn }: FastGame): void {
    this.epidemicAt.fill(0);
    const place = playerCards > 0 ? playerDeck.lastIndexOf(EPIDEMIC, playerCards - 1) : -1;
    if (place < 0) {
      this.epidemicAt[STEPS] = 1;
      return;
    }
    // Which pile holds it is public. Its place in the pile is not.
    const low = pileAt.indexOf(byteAt(pileAt, place));
    const high = pileAt.lastIndexOf(byteAt(pileAt, place), playerCards - 1);
    for (let card = low; card <= high; card++) {
      const step = Math.min(STEPS, ((playerCards - 1 - card) >> 1) + Number(drawn));
      this.epidemicAt[step] = at(this.epidemicAt, step) + 1 / (high - low + 1);
    }
  }

  /** For the cards that lie from depth `low` to `high`, or for the discard if those are equal. */
  private forecastGroup(game: FastGame, group: number, low: number, high: number): void {
    const { draws } = this;
    const row = group * ROW;
    const steps = Math.min(STEPS, Math.max(1, turnsLeftOf(game)));
    const size = Math.max(1, high - low);
    const rate = infectionRate(game.epidemics);
    const laterRate = infectionRate(game.epidemics + 1);
    draws.fill(0, row, row + ROW);
    let quiet = 1;
    let depth = 0;
    for (let step = 0; step < steps; step++) {
      const chance = at(this.epidemicAt, step);
      const pool = game.infectionDiscards + depth + 1;
      const inPool = high === low ? 1 : overlap(0, depth, low, high) / size;
      for (let later = step, taken = 0; chance > 0 && later < steps; later++) {
        const next = taken + (later === 0 && game.skipInfection ? 0 : laterRate);
        const below = overlap(depth + Math.max(0, taken - pool), depth + next - pool, low, high) / size;
        draws[row + later] =
          at(draws, row + later) + chance * ((inPool * overlap(taken, next, 0, pool)) / pool + below);
        taken = next;
      }
      quiet -= chance;
      const next = depth + (step === 0 && game.skipInfection ? 0 : rate);
      draws[row + step] = at(draws, row + step) + (quiet * overlap(depth, next, low, high)) / size;
      depth = next;
    }
    for (let step = 0, factor = 1; step < steps; step++, factor *= DISCOUNT)
      draws[row + step] = factor * at(draws, row + step);
    for (let step = steps - 1; step >= 0; step--)
      draws[row + step] = at(draws, row + step) + at(draws, row + step + 1);
  }
}
