import type { CardId, SeatId } from "@feverline/rules/engine/vocabulary";
import type { Board } from "@feverline/rules/map/board";
import { CASES_PER_STRAIN, type OutbreakView } from "@feverline/rules/outbreak/state";
import { STRAINS } from "@feverline/rules/outbreak/strains";
import { FAR } from "../../counting/distances.ts";
import { intAt, itemAt } from "../../counting/tables.ts";
import { Cells } from "./cells.ts";
import { type Geography, indexOf } from "./geography.ts";

export const STRAIN_COUNT = 4;
export const UNCURED = 0;
const CURED = 1;
export const ERADICATED = 2;
const CURE_STATES = ["none", "cured", "eradicated"];

/** Where a card is, if not in the hand of a seat. An event that seat `s` has stored is at `STORED + s`. */
export const NOBODY = -1;
export const IN_DISCARD = -2;
export const STORED = 8;

// The cells: some for the game, then a block for each seat and each city, then the events and the errands.
const SUPPLY = 0;
const CURE = 4;
const LAB_COUNT = 8;
const REMOTENESS = 9;
const SUPPLY_RUNS = 10;
const SEATS = 16;
const BLOCK = 8;
const PAWN = SEATS;
const HAND_SIZE = SEATS + 1;
const HELD = SEATS + 4;
const CITIES = SEATS + 4 * BLOCK;
const HOLDER = CITIES;
const LAB = CITIES + 1;
const TO_LAB = CITIES + 2;
const FROM_LAB = CITIES + 3;
const CASES = CITIES + 4;
const ERRAND_DONE = 1;
const GROUP_DONE = 2;

/**
 * The pieces that actions move, as numbers. A card is its city's index, or the number of cities plus its place
 * in `events`. A search never adds a case or a card, so the lists of where to look for them stay as they are.
 */
export class Sketch extends Cells {
  readonly geography: Geography;
  /** By strain: the cities whose cards are in sight in a hand. */
  readonly cardsInHands: number[][] = [[], [], [], []];
  /** The places that have cases, each as `city * STRAIN_COUNT + strain`. */
  readonly infected: number[] = [];
  private readonly firstEvent: number;
  private readonly firstErrand: number;

  constructor(
    view: OutbreakView,
    board: Board,
    geography: Geography,
    events: readonly CardId[],
    errands: number,
  ) {
    super(CITIES + geography.count * BLOCK + events.length + errands);
    this.geography = geography;
    this.firstEvent = CITIES + geography.count * BLOCK;
    this.firstErrand = this.firstEvent + events.length;
    this.readMap(view, board);
    this.readHands(view, board, events);
  }

  private readMap(view: OutbreakView, board: Board): void {
    const { cells } = this;
    STRAINS.forEach((name, strain) => {
      cells[SUPPLY + strain] = view.supply[name];
      cells[CURE + strain] = CURE_STATES.indexOf(view.cures[name]);
    });
    for (const [id, here] of Object.entries(view.cases)) {
      const city = indexOf(board, id);
      STRAINS.forEach((name, strain) => {
        cells[CASES + city * BLOCK + strain] = here[name] ?? 0;
        if (here[name]) this.infected.push(city * STRAIN_COUNT + strain);
      });
    }
    // A store may hand the cities back in any order, and sums must not depend on it.
    this.infected.sort((a, b) => a - b);
    for (const id of view.labs) cells[LAB + indexOf(board, id) * BLOCK] = 1;
    this.measureLabs();
    cells[SUPPLY_RUNS] = view.used.includes("supply-run") ? 1 : 0;
  }

  private readHands(view: OutbreakView, board: Board, events: readonly CardId[]): void {
    const { cells, geography } = this;
    for (let city = 0; city < geography.count; city++) cells[HOLDER + city * BLOCK] = NOBODY;
    events.forEach((card, event) => {
      const holder = view.seats.findIndex(({ hand }) => hand.includes(card));
      const keeper = view.seats.findIndex(({ stored }) => stored === card);
      const elsewhere = view.playerDiscard.includes(card) ? IN_DISCARD : NOBODY;
      cells[this.firstEvent + event] = holder >= 0 ? holder : keeper >= 0 ? STORED + keeper : elsewhere;
    });
    view.seats.forEach(({ city, hand, handSize }, seat) => {
      cells[PAWN + seat * BLOCK] = indexOf(board, city);
      cells[HAND_SIZE + seat * BLOCK] = handSize;
      for (const card of hand) {
        const index = board.byId.get(card)?.index;
        if (index === undefined) continue;
        const strain = intAt(geography.strain, index);
        cells[HOLDER + index * BLOCK] = seat;
        cells[HELD + seat * BLOCK + strain] = this.held(seat, strain) + 1;
        itemAt(this.cardsInHands, strain).push(index);
      }
    });
  }

  pawn(seat: SeatId): number {
    return intAt(this.cells, PAWN + seat * BLOCK);
  }

  handSize(seat: SeatId): number {
    return intAt(this.cells, HAND_SIZE + seat * BLOCK);
  }

  held(seat: SeatId, strain: number): number {
    return intAt(this.cells, HELD + seat * BLOCK + strain);
  }

  holder(city: number): number {
    return intAt(this.cells, HOLDER + city * BLOCK);
  }

  eventPlace(event: number): number {
    return intAt(this.cells, this.firstEvent + event);
  }

  cases(city: number, strain: number): number {
    return intAt(this.cells, CASES + city * BLOCK + strain);
  }

  casesIn(city: number): number {
    return this.cases(city, 0) + this.cases(city, 1) + this.cases(city, 2) + this.cases(city, 3);
  }

  supply(strain: number): number {
    return intAt(this.cells, SUPPLY + strain);
  }

  cure(strain: number): number {
    return intAt(this.cells, CURE + strain);
  }

  hasLab(city: number): boolean {
    return intAt(this.cells, LAB + city * BLOCK) === 1;
  }

  labCount(): number {
    return intAt(this.cells, LAB_COUNT);
  }

  toLab(city: number): number {
    return intAt(this.cells, TO_LAB + city * BLOCK);
  }

  fromLab(city: number): number {
    return intAt(this.cells, FROM_LAB + city * BLOCK);
  }

  /** The steps from the nearest lab, summed over all cities. */
  remoteness(): number {
    return intAt(this.cells, REMOTENESS);
  }

  /** The actions that it takes by drives and a shuttle, tolls estimated. */
  steps(from: number, to: number): number {
    const byRoad = intAt(this.geography.reach, from * this.geography.count + to);
    const byShuttle = this.toLab(from) + 1 + this.fromLab(to);
    return Math.min(byRoad, byShuttle);
  }

  supplyRunMade(): boolean {
    return intAt(this.cells, SUPPLY_RUNS) > 0;
  }

  errandDone(errand: number): boolean {
    return (intAt(this.cells, this.firstErrand + errand) & ERRAND_DONE) > 0;
  }

  groupDone(group: number): boolean {
    return (intAt(this.cells, this.firstErrand + group) & GROUP_DONE) > 0;
  }

  canSpend(seat: SeatId, card: number): boolean {
    if (card < this.geography.count) return this.holder(card) === seat;
    const place = this.eventPlace(card - this.geography.count);
    return place === seat || place === STORED + seat;
  }

  /** A card spent from the hand goes to the discard, and a stored one leaves the game. */
  spend(card: number): void {
    const recoverable = card >= this.geography.count && this.eventPlace(card - this.geography.count) < STORED;
    this.moveCard(card, recoverable ? IN_DISCARD : NOBODY);
  }

  movePawn(seat: SeatId, city: number): void {
    this.set(PAWN + seat * BLOCK, city);
  }

  /** `place` is a seat, or any of the other places. */
  moveCard(card: number, place: number): void {
    const isCity = card < this.geography.count;
    const cell = isCity ? HOLDER + card * BLOCK : this.firstEvent + card - this.geography.count;
    this.countCard(intAt(this.cells, cell), card, -1);
    this.countCard(place, card, 1);
    this.set(cell, place);
  }

  private countCard(place: number, card: number, change: number): void {
    if (place < 0 || place >= STORED) return;
    this.add(HAND_SIZE + place * BLOCK, change);
    if (card < this.geography.count)
      this.add(HELD + place * BLOCK + intAt(this.geography.strain, card), change);
  }

  removeCases(city: number, strain: number, most: number): void {
    const count = Math.min(most, this.cases(city, strain));
    if (count === 0) return;
    this.add(CASES + city * BLOCK + strain, -count);
    this.add(SUPPLY + strain, count);
    if (this.cure(strain) === CURED) this.findCure(strain);
  }

  findCure(strain: number): void {
    this.set(CURE + strain, this.supply(strain) === CASES_PER_STRAIN ? ERADICATED : CURED);
  }

  /** `from` is the lab that is moved, or `NOBODY`. */
  buildLab(city: number, from: number): void {
    this.set(LAB + city * BLOCK, 1);
    if (from === NOBODY) {
      this.openLab(city);
      return;
    }
    this.set(LAB + from * BLOCK, 0);
    this.measureLabs();
  }

  private measureLabs(): void {
    const { count } = this.geography;
    this.set(LAB_COUNT, 0);
    this.set(REMOTENESS, FAR * count);
    for (let city = 0; city < count; city++) {
      this.set(TO_LAB + city * BLOCK, FAR);
      this.set(FROM_LAB + city * BLOCK, FAR);
    }
    for (let city = 0; city < count; city++) if (this.hasLab(city)) this.openLab(city);
  }

  private openLab(lab: number): void {
    const { count, drive } = this.geography;
    let saved = 0;
    for (let city = 0; city < count; city++) {
      const there = intAt(drive, city * count + lab);
      const back = intAt(drive, lab * count + city);
      if (there < this.toLab(city)) this.set(TO_LAB + city * BLOCK, there);
      if (back >= this.fromLab(city)) continue;
      saved += this.fromLab(city) - back;
      this.set(FROM_LAB + city * BLOCK, back);
    }
    this.add(LAB_COUNT, 1);
    this.add(REMOTENESS, -saved);
  }

  noteSupplyRun(made: boolean): void {
    this.set(SUPPLY_RUNS, made ? 1 : 0);
  }

  finishErrand(errand: number, group: number): void {
    this.add(this.firstErrand + errand, ERRAND_DONE);
    this.add(this.firstErrand + group, GROUP_DONE);
  }
}
