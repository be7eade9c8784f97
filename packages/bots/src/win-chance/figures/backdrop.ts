import { infectionRate, OUTBREAK_LIMIT } from "@feverline/rules/outbreak/state";
import { ACTIONS_PER_TURN } from "@feverline/rules/play/turn";
import { at } from "../../counting/tables.ts";
import {
  ABILITIES,
  byteAt,
  CITIES,
  EPIDEMIC,
  type FastGame,
  MAX_SEATS,
  STRAIN_OF,
  turnsLeftOf,
} from "../../fast-model/game.ts";
import { STRAIN_COUNT } from "../../outbreak/model/sketch.ts";
import { BANKS, table } from "../net/layout.ts";
import type { NeuralNet } from "../net/neural-net.ts";
import { Heat } from "./heat.ts";

const backdropTable = (name: string, figures: number): number => table(`backdrop.${name}`, figures * BANKS);

export const ALWAYS = backdropTable("always", 1);
const TURNS_LEFT = backdropTable("turns-left", 13);
const TIME = backdropTable("time", 2);
const OUTBREAKS = backdropTable("outbreaks", OUTBREAK_LIMIT + 1);
const SEATS = backdropTable("seats", 3);
const TO_COME = backdropTable("epidemics-to-come", 7);
const RATE = backdropTable("rate", 5);
const EPIDEMIC_AT = backdropTable("epidemic-at", 4);
const PHASE = backdropTable("phase", 3);
const CHARACTER = backdropTable("character", ABILITIES.length);
const DECK = backdropTable("infection-deck", 2);

/** What no move of a turn changes. */
export class Backdrop {
  readonly heat = new Heat();
  /** By seat: how many infect steps come before its next turn. */
  readonly waits = new Int8Array(MAX_SEATS);
  /** By seat: its place in `ABILITIES`, or the place after the last. */
  readonly characters = new Int8Array(MAX_SEATS);
  /** At `strain * CITIES + index`: the cities that had cases of the strain as the turn began. */
  readonly infected = new Int8Array(STRAIN_COUNT * CITIES);
  readonly infectedCounts = new Int8Array(STRAIN_COUNT);
  /** The cities that had cases of their own strain. */
  readonly troubled = new Int8Array(CITIES);
  troubledCount = 0;
  /** At `2 * strain`: the draws of its cards in the next two infect steps, and then in the later ones. */
  readonly strainHeat = new Float64Array(2 * STRAIN_COUNT);
  seats = 0;
  /** At least 1, so that a last turn still has something to aim for. */
  turnsLeft = 0;

  /** The turn, from now, in which the seat can have taken so many actions. */
  turnOf(seat: number, actions: number): number {
    return actions === 0
      ? 0
      : byteAt(this.waits, seat) + this.seats * (((actions - 1) / ACTIONS_PER_TURN) | 0);
  }

  set(net: NeuralNet, game: FastGame): void {
    this.seats = game.seats;
    this.turnsLeft = Math.max(1, turnsLeftOf(game));
    this.heat.forecast(game);
    this.characters.fill(ABILITIES.length);
    const { archivist, controller, clinician, rigger, warden, courier, sequencer } = game;
    for (const [index, seat] of [
      archivist,
      controller,
      clinician,
      rigger,
      warden,
      courier,
      sequencer,
    ].entries())
      if (seat >= 0) this.characters[seat] = index;
    for (let seat = 0; seat < game.seats; seat++)
      this.waits[seat] = ((seat - game.active - 1 + game.seats) % game.seats) + 1;
    this.surveyCities(game);
    this.describe(net, game);
  }

  private surveyCities({ cases }: FastGame): void {
    const { infected, infectedCounts: counts, strainHeat, heat } = this;
    counts.fill(0);
    this.troubledCount = 0;
    strainHeat.fill(0);
    for (let city = 0; city < CITIES; city++) {
      const cell = 2 * byteAt(STRAIN_OF, city);
      strainHeat[cell] = at(strainHeat, cell) + heat.drawsFrom(city, 0) - heat.drawsFrom(city, 2);
      strainHeat[cell + 1] = at(strainHeat, cell + 1) + heat.drawsFrom(city, 2);
      for (let strain = 0; strain < STRAIN_COUNT; strain++) {
        if (cases[city * STRAIN_COUNT + strain] === 0) continue;
        if (STRAIN_OF[city] === strain) this.troubled[this.troubledCount++] = city;
        infected[strain * CITIES + byteAt(counts, strain)] = city;
        counts[strain] = byteAt(counts, strain) + 1;
      }
    }
  }

  private describe(net: NeuralNet, game: FastGame): void {
    const { turnsLeft, heat } = this;
    const add = (first: number, figure: number, value = 1): void => net.add(first + figure * BANKS, value);
    let toCome = 0;
    for (let place = 0; place < game.playerCards; place++) if (game.playerDeck[place] === EPIDEMIC) toCome++;
    net.openBackdrop();
    add(ALWAYS, 0);
    add(TURNS_LEFT, turnsLeft <= 8 ? turnsLeft - 1 : Math.min(12, 8 + ((turnsLeft - 9) >> 2)));
    add(TIME, 0, turnsLeft / 8 - 1.5);
    add(TIME, 1, turnsLeft / game.seats / 3 - 1.3);
    add(OUTBREAKS, Math.min(game.outbreaks, OUTBREAK_LIMIT - 1));
    add(OUTBREAKS, OUTBREAK_LIMIT, game.outbreaks / 3 - 1);
    add(SEATS, Math.max(0, game.seats - 2));
    add(TO_COME, Math.min(6, toCome));
    add(RATE, infectionRate(game.epidemics) + infectionRate(game.epidemics + 1) - 4);
    for (let step = 0; step < 4; step++) add(EPIDEMIC_AT, step, 2 * at(heat.epidemicAt, step));
    add(PHASE, Number(game.drawn));
    if (game.skipInfection) add(PHASE, 2);
    for (let seat = 0; seat < game.seats; seat++) {
      const character = byteAt(this.characters, seat);
      if (character < ABILITIES.length) add(CHARACTER, character, 0.3 + turnsLeft / 20);
    }
    add(DECK, 0, game.infectionDiscards / 6 - 1);
    add(DECK, 1, heat.topLayer / 6 - 0.5);
    net.closeBackdrop();
  }
}
