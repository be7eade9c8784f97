import type { Rng } from "@feverline/rules/engine/random";
import { world } from "@feverline/rules/map/world";
import { STRAINS, strainOf } from "@feverline/rules/outbreak/strains";
import { EVENTS } from "@feverline/rules/rapid-response/setup";
import { distanceTable } from "../counting/distances.ts";
import { indexOf } from "../outbreak/model/geography.ts";
import { NOBODY } from "../outbreak/model/sketch.ts";

/** A city is its index on the board, and so is its card. The event cards follow, and then the epidemic. */
export const CITIES = world.ids.length;
export const CARD_IDS: readonly string[] = [...world.ids, ...EVENTS, "epidemic"];
export const MEDEVAC = CARD_IDS.indexOf("medevac");
export const CURFEW = CARD_IDS.indexOf("curfew");
export const RING_VACCINATION = CARD_IDS.indexOf("ring-vaccination");
export const PREFAB_LAB = CARD_IDS.indexOf("prefab-lab");
export const EARLY_WARNING = CARD_IDS.indexOf("early-warning");
export const EPIDEMIC = CARD_IDS.length - 1;

export const STRAIN_OF = Int8Array.from(world.ids, (city) => STRAINS.indexOf(strainOf(world, city)));
/** In order of id, as outbreaks spread (R28). */
const NEIGHBOURS = world.cities.map(({ neighbours }) =>
  Int8Array.from(neighbours, (id) => indexOf(world, id)),
);
/** At `from * CITIES + to`. */
export const DRIVES = Int8Array.from(
  distanceTable(
    CITIES,
    NEIGHBOURS.flatMap((neighbours, from) => Array.from(neighbours, (to) => ({ from, to, length: 1 }))),
  ),
);

/** The room for each hand, which is more than the limit and a draw. */
export const HAND_ROOM = 16;
const DECK_ROOM = 64;
export const MAX_SEATS = 4;
const CELLS = 800;

export const PLAYING = 0;
export const WON = 1;
export const LOST_TO_OUTBREAKS = 2;
export const LOST_TO_CASES = 3;
export const LOST_TO_CARDS = 4;

export const ABILITIES = [
  "archivist",
  "controller",
  "clinician",
  "rigger",
  "warden",
  "courier",
  "sequencer",
] as const;

/**
 * A game of Rapid Response as numbers, with nothing hidden. Everyone consents to everything, and no window opens.
 * Decks and discards have their top card last. `model.test.ts` holds it to the engine.
 */
export class FastGame {
  private readonly cells = new Int8Array(CELLS);
  private allotted = 0;
  /** At `city * 4 + strain`. */
  readonly cases = this.allot(CITIES * STRAINS.length);
  readonly supply = this.allot(STRAINS.length);
  readonly cures = this.allot(STRAINS.length);
  readonly pawns = this.allot(MAX_SEATS);
  readonly hasLab = this.allot(CITIES);
  readonly labs = this.allot(8);
  /** By city: the drives to the nearest lab. */
  readonly toLab = this.allot(CITIES);
  /** At `seat * HAND_ROOM + place`. */
  readonly hands = this.allot(MAX_SEATS * HAND_ROOM);
  readonly handSizes = this.allot(MAX_SEATS);
  readonly playerDeck = this.allot(DECK_ROOM);
  readonly infectionDeck = this.allot(2 * DECK_ROOM);
  readonly infectionDiscard = this.allot(CITIES);
  /** The next three are all that a card counter knows of the decks. By place in the player deck: its pile. */
  readonly pileAt = this.allot(DECK_ROOM);
  /** By strain: the city cards that nobody has seen. */
  readonly unseen = this.allot(STRAINS.length);
  /** By city: the layer of the infection deck that its card was last put in. Those never seen are in layer 0. */
  readonly layerOf = this.allot(CITIES);
  readonly rng: Rng = [0, 0, 0, 1];

  seats = 0;
  /** The seat that has each ability, or `NOBODY`. */
  archivist = NOBODY;
  controller = NOBODY;
  clinician = NOBODY;
  rigger = NOBODY;
  warden = NOBODY;
  courier = NOBODY;
  sequencer = NOBODY;

  labCount = 0;
  playerCards = 0;
  /** The infection deck lies from `infectionBottom` up to, but not including, `infectionTop`. */
  infectionBottom = 0;
  infectionTop = 0;
  infectionDiscards = 0;
  /** The number of the newest layer. */
  layers = 0;
  /** A bit for each event card in the player discard. */
  discardedEvents = 0;
  /** The archivist's event card, or `NOBODY`. */
  stored = NOBODY;
  outbreaks = 0;
  epidemics = 0;
  active = 0;
  actionsLeft = 0;
  /** The seat that the game waits for: the active one, or one that is over its hand limit. */
  chooser = 0;
  /** Whether the active seat has drawn, and the infect step is still to come. */
  drawn = false;
  arranging = false;
  skipInfection = false;
  supplyRunMade = false;
  result = PLAYING;

  private allot(size: number): Int8Array {
    this.allotted += size;
    return this.cells.subarray(this.allotted - size, this.allotted);
  }

  /** Ends the actions, and puts the hands and labs in order, so that a position plays on alike however it was reached. */
  tidy(): this {
    for (let seat = 0; seat < this.seats; seat++) {
      const hand = this.hands.subarray(seat * HAND_ROOM, (seat + 1) * HAND_ROOM);
      hand.fill(EPIDEMIC, byteAt(this.handSizes, seat)).sort();
    }
    this.labs.subarray(0, this.labCount).sort();
    this.actionsLeft = 0;
    this.chooser = this.active;
    this.supplyRunMade = false;
    return this;
  }

  /** The whole game as text, to tell it from any other. */
  describe(): string {
    const numbers = Object.values(this).filter((value) => typeof value !== "object");
    return `${numbers} ${Buffer.from(this.cells.buffer).toString("latin1")}`;
  }

  /** Field by field, which is many times quicker than a loop over their names. */
  copyFrom(other: FastGame): this {
    this.cells.set(other.cells);
    for (let word = 0; word < 4; word++) this.rng[word] = other.rng[word] as number;
    this.seats = other.seats;
    this.archivist = other.archivist;
    this.controller = other.controller;
    this.clinician = other.clinician;
    this.rigger = other.rigger;
    this.warden = other.warden;
    this.courier = other.courier;
    this.sequencer = other.sequencer;
    this.labCount = other.labCount;
    this.playerCards = other.playerCards;
    this.infectionBottom = other.infectionBottom;
    this.infectionTop = other.infectionTop;
    this.infectionDiscards = other.infectionDiscards;
    this.layers = other.layers;
    this.discardedEvents = other.discardedEvents;
    this.stored = other.stored;
    this.outbreaks = other.outbreaks;
    this.epidemics = other.epidemics;
    this.active = other.active;
    this.actionsLeft = other.actionsLeft;
    this.chooser = other.chooser;
    this.drawn = other.drawn;
    this.arranging = other.arranging;
    this.skipInfection = other.skipInfection;
    this.supplyRunMade = other.supplyRunMade;
    this.result = other.result;
    return this;
  }
}

export function byteAt(table: Int8Array, index: number): number {
  return table[index] as number;
}

export function neighboursOf(city: number): Int8Array {
  return NEIGHBOURS[city] as Int8Array;
}

export function surveyLabs(game: FastGame): void {
  for (let city = 0; city < CITIES; city++) {
    let nearest = CITIES;
    for (let lab = 0; lab < game.labCount; lab++)
      nearest = Math.min(nearest, byteAt(DRIVES, byteAt(game.labs, lab) * CITIES + city));
    game.toLab[city] = nearest;
  }
}

/** The actions that a journey takes by drives and a shuttle. */
export function stepsBetween({ toLab }: FastGame, from: number, to: number): number {
  return Math.min(byteAt(DRIVES, from * CITIES + to), byteAt(toLab, from) + 1 + byteAt(toLab, to));
}

/** How many more action phases the deck allows after this turn's. */
export function turnsLeftOf(game: FastGame): number {
  return (game.playerCards >> 1) + Number(game.drawn);
}
