import { infectionCards } from "@feverline/rules/outbreak/infection";
import { knownInfectionDeck } from "@feverline/rules/outbreak/infection-deck";
import { infectionRate, OUTBREAK_LIMIT, type OutbreakLook } from "@feverline/rules/outbreak/state";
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

function forecastFor(look: OutbreakLook, turnsLeft: number): Forecast {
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

/** How much dearer than usual an outbreak is now. */
function dangerOf({ now }: OutbreakLook, turnsLeft: number, weights: Weights): number {
  const cured = STRAINS.filter((strain) => now.cures[strain] !== "none").length;
  return (
    (4 / Math.max(1, OUTBREAK_LIMIT - now.outbreaks)) ** weights.outbreakSteepness *
    ((turnsLeft + 1) / 12) ** weights.outbreakByTime *
    weights.outbreakByCure ** cured *
    weights.outbreakByPlayer ** (now.seats.length - 3)
  );
}

/** What cases cost, given where each city's card lies in the infection deck. */
export class Threats {
  /** By city: the cost of an outbreak there, before its neighbours are counted. */
  readonly outbreakCost: Float64Array;
  /** By strain: the worth of eradicating it. */
  readonly eradication = new Float64Array(STRAIN_COUNT);
  private readonly strain: Int32Array;
  private readonly group: Int32Array;
  /** By group and turn: the draws of a card from that turn on, discounted from the present. */
  private readonly draws: Float64Array;
  /** By group and number of cases. */
  private readonly costs: Float64Array;
  /** By `city * STRAIN_COUNT + strain`: what the advisers add for each case. */
  private readonly bounties: Float64Array | undefined;
  private readonly strayCase: number;

  constructor(
    look: OutbreakLook,
    geography: Geography,
    turnsLeft: number,
    advice: Required<Advice>,
    weights: Weights,
  ) {
    const future = forecastFor(look, turnsLeft);
    const danger = dangerOf(look, turnsLeft, weights);
    const price = danger ** weights.caseSteepness;
    const lasting = Math.min(1, turnsLeft / 8);
    this.strain = geography.strain;
    this.strayCase = weights.strayCase * price * lasting;
    this.outbreakCost = new Float64Array(geography.count).fill(weights.outbreak * danger);
    for (const { city, cost } of advice.outbreaks) {
      const index = indexOf(look.board, city);
      this.outbreakCost[index] = at(this.outbreakCost, index) + cost;
    }

    this.draws = new Float64Array(future.fromTop.length * (TURNS_FORECAST + 1));
    this.costs = new Float64Array(future.fromTop.length * LEVELS);
    const heats = future.fromTop.map((chances) => discounted(chances, weights.eventually));
    const epidemic = weights.outbreak * danger * discounted(future.fromBottom, weights.eventually);
    future.fromTop.forEach((chances, group) => {
      const soon = this.sumDraws(group, chances, weights.soon);
      const heat = itemAt(heats, group);
      const one = weights.oneCase * heat * heat;
      const two = one + weights.twoCases * heat * Math.min(1, heat) + weights.twoCasesSoon * soon * soon;
      const piling = [0, one, two, two + weights.threeCases * heat];
      for (let count = 1; count < LEVELS; count++) {
        const cost = price * (count * weights.anyCase * lasting + itemAt(piling, count));
        this.costs[group * LEVELS + count] = cost + (group === UNSEEN ? epidemic : 0);
      }
    });

    this.group = new Int32Array(geography.count);
    look.board.ids.forEach((id, city) => {
      const strain = intAt(this.strain, city);
      const group = future.groupOf(id);
      this.group[city] = group;
      const spared = (weights.eradication * price * itemAt(heats, group)) / 4;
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
    let factor = discount ** (chances.length - 1);
    for (let turn = chances.length - 1; turn >= 0; turn--) {
      this.draws[row + turn] = at(this.draws, row + turn + 1) + factor * at(chances, turn);
      factor /= discount;
    }
    return at(this.draws, row);
  }

  /** How often the city's card will come up from this turn on, each time discounted from the present. */
  drawsFrom(city: number, turn: number): number {
    const row = intAt(this.group, city) * (TURNS_FORECAST + 1);
    return at(this.draws, row + Math.min(turn, TURNS_FORECAST));
  }

  /** The cost of leaving this many cases there, apart from the outbreak that three of them threaten. */
  casesCost(city: number, strain: number, count: number): number {
    const bounty = this.bounties ? count * at(this.bounties, city * STRAIN_COUNT + strain) : 0;
    if (strain !== intAt(this.strain, city)) return bounty + this.strayCase * itemAt(STRAY_LEVELS, count);
    return bounty + at(this.costs, intAt(this.group, city) * LEVELS + count);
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
