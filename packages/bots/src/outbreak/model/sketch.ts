import type { CardId, SeatId } from "@feverline/rules/engine/vocabulary";
import type { Board } from "@feverline/rules/map/board";
import { CASES_PER_STRAIN, type CureStatus, type OutbreakView } from "@feverline/rules/outbreak/state";
import { STRAINS } from "@feverline/rules/outbreak/strains";
import { intAt, itemAt } from "../../counting/tables.ts";
import { Cells } from "./cells.ts";
import { type Geography, indexOf } from "./geography.ts";
import { Memo } from "./memo.ts";
import { type Network, networkOf } from "./network.ts";

export const STRAIN_COUNT = 4;
export const UNCURED = 0;
export const CURED = 1;
export const ERADICATED = 2;
export const CURE_STATES: readonly CureStatus[] = ["none", "cured", "eradicated"];

/** Where a card is, if not in the hand of a seat. An event that seat `s` has stored is at `STORED + s`. */
export const NOBODY = -1;
export const IN_DISCARD = -2;
export const STORED = 8;

// The parts: pawns and labs, each strain's cases, each strain's cards, and all else.
const PLACES = 0;
const CASES_OF = 1;
const CARDS_OF = CASES_OF + STRAIN_COUNT;
const OTHER = CARDS_OF + STRAIN_COUNT;

/**
 * The pieces that actions move, as numbers. A card is its city's index, or the number of cities plus its place
 * in `events`. A search never adds a case or a card, so the lists of where to look for them stay as they are.
 * The readers are kept so small that the compiler always inlines them, hence the literal four for the strains.
 */
export class Sketch extends Cells {
  readonly geography: Geography;
  /** By strain: the cities whose cards are in sight in a hand. */
  readonly cardsInHands: number[][] = [[], [], [], []];
  /** By strain: the cities that have its cases. */
  readonly infected: number[][] = [[], [], [], []];
  /** Most moves change the cost of one strain's cases or cure, and leave the others as they were. */
  readonly memo = new Memo();
  network: Network;
  private readonly networks: Network[];
  private readonly networkInUse = this.allot(1);
  private readonly supplyRuns = this.allot(1);
  private readonly supplies = this.allot(STRAIN_COUNT);
  private readonly cures = this.allot(STRAIN_COUNT);
  private readonly pawns: Int32Array;
  private readonly handSizes: Int32Array;
  private readonly holdings: Int32Array;
  private readonly places: Int32Array;
  private readonly caseCounts: Int32Array;
  private readonly errandsDone: Int32Array;
  private readonly groupsDone: Int32Array;

  constructor(
    view: OutbreakView,
    board: Board,
    geography: Geography,
    events: readonly CardId[],
    errands: number,
  ) {
    const seats = view.seats.length;
    const byStrain = 2 + seats + geography.count;
    super(2 + 2 * seats + byStrain * STRAIN_COUNT + geography.count + events.length + 2 * errands, OTHER + 1);
    this.geography = geography;
    this.pawns = this.allot(seats);
    this.handSizes = this.allot(seats);
    this.holdings = this.allot(seats * STRAIN_COUNT);
    this.places = this.allot(geography.count + events.length).fill(NOBODY);
    this.caseCounts = this.allot(geography.count * STRAIN_COUNT);
    this.errandsDone = this.allot(errands);
    this.groupsDone = this.allot(errands);
    this.network = networkOf(
      geography,
      view.labs.map((id) => indexOf(board, id)),
    );
    this.networks = [this.network];
    this.supplyRuns[0] = view.used.includes("supply-run") ? 1 : 0;
    this.readCases(view, board);
    this.readHands(view, board, events);
  }

  private readCases(view: OutbreakView, board: Board): void {
    STRAINS.forEach((name, strain) => {
      this.supplies[strain] = view.supply[name];
      this.cures[strain] = CURE_STATES.indexOf(view.cures[name]);
    });
    // In the board's order: a store may hand the cases back in any, and sums must not depend on it.
    for (const { id, index } of board.cities) {
      const here = view.cases[id];
      for (let strain = 0; here && strain < STRAIN_COUNT; strain++) {
        const count = here[itemAt(STRAINS, strain)] ?? 0;
        this.caseCounts[index * STRAIN_COUNT + strain] = count;
        if (count > 0) itemAt(this.infected, strain).push(index);
      }
    }
  }

  private readHands(view: OutbreakView, board: Board, events: readonly CardId[]): void {
    const { geography } = this;
    events.forEach((card, event) => {
      const holder = view.seats.findIndex(({ hand }) => hand.includes(card));
      const keeper = view.seats.findIndex(({ stored }) => stored === card);
      const elsewhere = view.playerDiscard.includes(card) ? IN_DISCARD : NOBODY;
      this.places[geography.count + event] = holder >= 0 ? holder : keeper >= 0 ? STORED + keeper : elsewhere;
    });
    view.seats.forEach(({ city, hand, handSize }, seat) => {
      this.pawns[seat] = indexOf(board, city);
      this.handSizes[seat] = handSize;
      for (const card of hand) {
        const index = board.byId.get(card)?.index;
        if (index === undefined) continue;
        const strain = intAt(geography.strain, index);
        this.places[index] = seat;
        this.holdings[seat * STRAIN_COUNT + strain] = this.held(seat, strain) + 1;
        itemAt(this.cardsInHands, strain).push(index);
      }
    });
  }

  override rewind(mark: number): void {
    super.rewind(mark);
    this.network = this.networks[this.networkInUse[0] as number] as Network;
  }

  /** A key to all that the cost of the strain's cases depends on, so many turns on. */
  casesKey(strain: number, elapsed: number): number {
    return this.keyTo(CASES_OF + strain, elapsed);
  }

  /** The same for the cost of its cure. */
  cureKey(strain: number, elapsed: number): number {
    return this.keyTo(CARDS_OF + strain, elapsed);
  }

  private keyTo(part: number, elapsed: number): number {
    return (this.fingerprintOf(PLACES) + this.fingerprintOf(part) + elapsed * OTHER + part) | 0;
  }

  pawn(seat: SeatId): number {
    return this.pawns[seat] as number;
  }

  handSize(seat: SeatId): number {
    return this.handSizes[seat] as number;
  }

  held(seat: SeatId, strain: number): number {
    return this.holdings[seat * 4 + strain] as number;
  }

  /** A seat, or any of the other places. */
  holder(card: number): number {
    return this.places[card] as number;
  }

  cases(city: number, strain: number): number {
    return this.caseCounts[city * 4 + strain] as number;
  }

  casesIn(city: number): number {
    return this.cases(city, 0) + this.cases(city, 1) + this.cases(city, 2) + this.cases(city, 3);
  }

  supply(strain: number): number {
    return this.supplies[strain] as number;
  }

  cure(strain: number): number {
    return this.cures[strain] as number;
  }

  hasLab(city: number): boolean {
    return this.network.toLab[city] === 0;
  }

  toLab(city: number): number {
    return this.network.toLab[city] as number;
  }

  fromLab(city: number): number {
    return this.network.fromLab[city] as number;
  }

  steps(from: number, to: number): number {
    return this.network.steps[from * this.geography.count + to] as number;
  }

  supplyRunMade(): boolean {
    return this.supplyRuns[0] === 1;
  }

  errandDone(errand: number): boolean {
    return this.errandsDone[errand] === 1;
  }

  groupDone(group: number): boolean {
    return this.groupsDone[group] === 1;
  }

  canSpend(seat: SeatId, card: number): boolean {
    return this.holder(card) === seat || this.holder(card) === STORED + seat;
  }

  /** An event spent from the hand goes to the discard, and a stored one leaves the game. */
  spend(card: number): void {
    this.moveCard(card, card >= this.geography.count && this.holder(card) < STORED ? IN_DISCARD : NOBODY);
  }

  movePawn(seat: SeatId, city: number): void {
    this.set(this.pawns, seat, PLACES, city);
  }

  moveCard(card: number, place: number): void {
    const strain = card < this.geography.count ? intAt(this.geography.strain, card) : NOBODY;
    this.countCard(this.holder(card), strain, -1);
    this.countCard(place, strain, 1);
    this.set(this.places, card, strain === NOBODY ? OTHER : CARDS_OF + strain, place);
  }

  private countCard(place: number, strain: number, change: number): void {
    if (place < 0 || place >= STORED) return;
    this.add(this.handSizes, place, OTHER, change);
    if (strain !== NOBODY) this.add(this.holdings, place * STRAIN_COUNT + strain, OTHER, change);
  }

  removeCases(city: number, strain: number, most: number): void {
    const count = Math.min(most, this.cases(city, strain));
    if (count === 0) return;
    this.add(this.caseCounts, city * STRAIN_COUNT + strain, CASES_OF + strain, -count);
    this.add(this.supplies, strain, CASES_OF + strain, count);
    if (this.cure(strain) === CURED) this.findCure(strain);
  }

  findCure(strain: number): void {
    this.set(
      this.cures,
      strain,
      CASES_OF + strain,
      this.supply(strain) === CASES_PER_STRAIN ? ERADICATED : CURED,
    );
  }

  /** `from` is the lab that is moved, or `NOBODY`. */
  buildLab(city: number, from: number): void {
    const network = networkOf(this.geography, [...this.network.labs.filter((lab) => lab !== from), city]);
    // By its labs and not its identity, which depends on what earlier searches have left in the cache.
    let index = this.networks.findIndex(({ labs }) => sameLabs(labs, network.labs));
    if (index < 0) index = this.networks.push(network) - 1;
    this.set(this.networkInUse, 0, PLACES, index);
    this.network = network;
  }

  noteSupplyRun(made: boolean): void {
    this.set(this.supplyRuns, 0, OTHER, made ? 1 : 0);
  }

  finishErrand(errand: number, group: number): void {
    this.set(this.errandsDone, errand, OTHER, 1);
    this.set(this.groupsDone, group, OTHER, 1);
  }
}

function sameLabs(some: readonly number[], others: readonly number[]): boolean {
  return some.length === others.length && some.every((lab, index) => lab === others[index]);
}
