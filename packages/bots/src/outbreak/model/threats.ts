import { infectionCards } from "@feverline/rules/outbreak/infection";
import { knownInfectionDeck } from "@feverline/rules/outbreak/infection-deck";
import { infectionRate, type OutbreakLook } from "@feverline/rules/outbreak/state";
import { STRAINS } from "@feverline/rules/outbreak/strains";
import { type Forecast, forecast, UNSEEN } from "../../counting/forecast.ts";
import { at, intAt, itemAt } from "../../counting/tables.ts";
import type { Advice } from "../advice.ts";
import type { Weights } from "../weights.ts";
import { type Geography, indexOf } from "./geography.ts";
import { STRAIN_COUNT } from "./sketch.ts";

const TURNS_FORECAST = 12;
/** A city holds none to three cases of a strain. */
const LEVELS = 4;
/** An outbreak of cases in a city of another strain needs a neighbour's first, but then makes it worse. */
const STRAY_LEVELS = [0, 1, 2.5, 6];

export function forecastFor(look: OutbreakLook, turnsLeft: number): Forecast {
  const view = look.now;
  const drawn = view.phase !== "actions";
  const extra = infectionCards(look) - infectionRate(view.epidemics);
  return forecast(knownInfectionDeck(view), view.infectionDiscard, {
    piles: view.piles,
    drawn,
    turns: Math.min(TURNS_FORECAST, turnsLeft),
    cardsIn: (turn, markers) =>
      turn === 0 && view.skipInfection ? 0 : Math.max(0, infectionRate(view.epidemics + markers) + extra),
  });
}

function discounted(chances: Float64Array, discount: number): number {
  return chances.reduceRight((later, chance) => chance + discount * later, 0);
}

/** What cases cost, given where each city's card lies in the infection deck. */
export class Threats {
  /** By city: the cost of an outbreak there, before its neighbours are counted. */
  readonly outbreakCost: Float64Array;
  /** By strain: the worth of eradicating it. */
  readonly eradication = new Float64Array(STRAIN_COUNT);
  private readonly strain: Int32Array;
  /** By city: where its group's rows begin in `draws` and `costs`. */
  private readonly drawsRow: Int32Array;
  private readonly costsRow: Int32Array;
  /** By group and turn: the draws of a card from that turn on, discounted from the present. */
  private readonly draws: Float64Array;
  /** By group and number of cases, and a last row for cases of another city's strain. */
  private readonly costs: Float64Array;
  /** By `city * STRAIN_COUNT + strain`: what the advisers add for each case. */
  private readonly bounties: Float64Array | undefined;
  private readonly strayRow: number;

  constructor(
    look: OutbreakLook,
    geography: Geography,
    future: Forecast,
    advice: Required<Advice>,
    weights: Weights,
  ) {
    this.strain = geography.strain;
    this.outbreakCost = new Float64Array(geography.count).fill(weights.outbreak);
    for (const { city, cost } of advice.outbreaks) {
      const index = indexOf(look.board, city);
      this.outbreakCost[index] = at(this.outbreakCost, index) + cost;
    }

    this.draws = new Float64Array(future.fromTop.length * (TURNS_FORECAST + 1));
    this.strayRow = future.fromTop.length * LEVELS;
    this.costs = new Float64Array(this.strayRow + LEVELS);
    this.costs.set(
      STRAY_LEVELS.map((level) => level * weights.strayCase),
      this.strayRow,
    );
    const heats = future.fromTop.map((chances) => discounted(chances, weights.eventually));
    const epidemic = weights.outbreak * discounted(future.fromBottom, weights.eventually);
    future.fromTop.forEach((chances, group) => {
      const soon = this.sumDraws(group, chances, weights.soon);
      const heat = itemAt(heats, group);
      const row = group * LEVELS;
      const twice = weights.secondCaseHot * heat * Math.min(1, heat) + weights.secondCaseSoon * soon * soon;
      const first =
        weights.firstCase + weights.firstCaseHot * heat * heat + (group === UNSEEN ? epidemic : 0);
      this.costs[row + 1] = first;
      this.costs[row + 2] = first + weights.secondCase + twice;
      this.costs[row + 3] = at(this.costs, row + 2) + weights.thirdCase + weights.thirdCaseHot * heat;
    });

    this.drawsRow = new Int32Array(geography.count);
    this.costsRow = new Int32Array(geography.count);
    look.board.ids.forEach((id, city) => {
      const strain = intAt(this.strain, city);
      const group = future.groupOf(id);
      this.drawsRow[city] = group * (TURNS_FORECAST + 1);
      this.costsRow[city] = group * LEVELS;
      const spared = (weights.eradication * itemAt(heats, group)) / 4;
      this.eradication[strain] = at(this.eradication, strain) + spared;
    });
    for (const { strain, worth } of advice.eradications) {
      const index = STRAINS.indexOf(strain);
      this.eradication[index] = at(this.eradication, index) + worth;
    }
    this.bounties = advice.cases.length > 0 ? bountiesOf(look, advice) : undefined;
  }

  private sumDraws(group: number, chances: Float64Array, discount: number): number {
    const row = group * (TURNS_FORECAST + 1);
    // Not by `**`, whose last digit differs between versions of Node.
    let factor = chances.reduce((power) => power * discount, 1 / discount);
    for (let turn = chances.length - 1; turn >= 0; turn--) {
      this.draws[row + turn] = at(this.draws, row + turn + 1) + factor * at(chances, turn);
      factor /= discount;
    }
    return at(this.draws, row);
  }

  /** How often the city's card will come up from this turn on, each time discounted from the present. */
  drawsFrom(city: number, turn: number): number {
    return this.draws[(this.drawsRow[city] as number) + Math.min(turn, TURNS_FORECAST)] as number;
  }

  /** The cost of leaving this many cases there, apart from the outbreak that three of them threaten. */
  casesCost(city: number, strain: number, count: number): number {
    const row = strain === this.strain[city] ? (this.costsRow[city] as number) : this.strayRow;
    const cost = this.costs[row + count] as number;
    return this.bounties ? cost + count * at(this.bounties, city * STRAIN_COUNT + strain) : cost;
  }
}

function bountiesOf({ board }: OutbreakLook, advice: Required<Advice>): Float64Array {
  const bounties = new Float64Array(board.cities.length * STRAIN_COUNT);
  for (const { city, strain, worth } of advice.cases) {
    for (const id of city === undefined ? board.ids : [city]) {
      for (const name of strain === undefined ? STRAINS : [strain]) {
        const place = indexOf(board, id) * STRAIN_COUNT + STRAINS.indexOf(name);
        bounties[place] = at(bounties, place) + worth;
      }
    }
  }
  return bounties;
}
