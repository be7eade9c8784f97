import { OUTBREAK_LIMIT, type OutbreakView } from "@feverline/rules/outbreak/state";
import { STRAINS } from "@feverline/rules/outbreak/strains";
import { CARDS_PER_DRAW } from "@feverline/rules/play/player-deck";
import tuned from "./tuning.json" with { type: "json" };

/** What the outbreak bot holds things to be worth, in actions, or the shares and rates that shape that. */
export interface Weights {
  /** An outbreak, and the further cost of one that would lose the game. */
  outbreak: number;
  fatalOutbreak: number;
  /** The discounts for each turn until a card comes up: for a threatened outbreak, and for cases piling up. */
  soon: number;
  eventually: number;

  /** The costs of a city's first, second and third case: in any city, and by how often its card will come up. */
  firstCase: number;
  secondCase: number;
  thirdCase: number;
  firstCaseHot: number;
  secondCaseHot: number;
  secondCaseSoon: number;
  thirdCaseHot: number;
  /** A case outside its strain's own cities, and the factor for a cured strain. */
  strayCase: number;
  curedCases: number;

  /** What each neighbour adds to an outbreak: any, one with three cases, one with two. */
  spill: number;
  chain: number;
  nearChain: number;
  /** The shares of a threat and of a treatment that a pawn on the spot is trusted with, and their fade by step. */
  response: number;
  treatmentPull: number;
  nearness: number;
  /** The factor on the cases that the warden would stop. */
  guard: number;

  shortSupply: number;
  /** For each card of the strain that will come up, and its fade with each case still on the map. */
  eradication: number;
  eradicationNearness: number;

  /** A cure not yet found; with the cards in hand, each step and turn to a lab; each step with a card missing. */
  uncured: number;
  labStep: number;
  cureDelay: number;
  labAhead: number;
  /** Lacking a set's last card, and each before it, wherever they are to come from. */
  lastCard: number;
  secondLastCard: number;
  thirdLastCard: number;
  fourthLastCard: number;
  /** The factor on the square of a cure's cost: the game is won only by the slowest. */
  slowest: number;

  /** A card that must change hands: the handover, and a meeting from afar, which fades by step and by turn. */
  handover: number;
  meeting: number;
  meetingNearness: number;
  meetingPatience: number;
  /** The share of handovers that are worth making although the card might yet be drawn. */
  eagerness: number;
  /** The share of a meeting's nearness that counts when another comes first. */
  laterMeeting: number;
  /** The share of a meeting that the courier saves wherever they are. */
  courier: number;
  /** The further cost of a card that nobody holds yet. */
  undrawn: number;

  /** Draws are counted over the next few turns, with this share, and up to some turns before the end. */
  nearTurns: number;
  nearShare: number;
  slackTurns: number;
  /** The share of the cards drawn that hand limits will let the team keep. */
  kept: number;
  /** The team having too few cards of a strain by each of those times. */
  shortSoon: number;
  shortAtAll: number;
  /** A meeting or a cure that cannot be made before the deck runs out. */
  late: number;
  /** A second seat that could collect the strain, and how far behind it may be. */
  rival: number;
  rivalGap: number;

  /** Any card, as a fare; and holding so many useful ones that the next draw forces a discard. */
  card: number;
  sixthCard: number;
  seventhCard: number;
  /** Each card by which a hand's two largest unfinished sets leave no room for that draw. */
  twoSets: number;

  /** Each step between the average city and a lab, and between a pawn and a lab. */
  labNetwork: number;
  labNearby: number;

  /** Keeping each event for a better moment. */
  medevac: number;
  curfew: number;
  ringVaccination: number;
  prefabLab: number;
  earlyWarning: number;
}

export type WeightName = keyof Weights;

/**
 * For each weight, the coefficients of its logarithm on the figures of `stageOf`. For a share, which must stay
 * between 0 and 1, they are those of the logarithm of its odds.
 */
export type Tuning = Record<WeightName, number[]>;

/** Written by `npm run tune`. */
export const TUNING: Tuning = tuned;
export const WEIGHT_NAMES = Object.keys(TUNING) as WeightName[];

export const SHARES: readonly WeightName[] = [
  "soon",
  "eventually",
  "response",
  "treatmentPull",
  "nearness",
  "eradicationNearness",
  "meetingNearness",
  "meetingPatience",
  "eagerness",
  "laterMeeting",
  "courier",
  "nearShare",
  "kept",
];

/** How many more action phases the deck allows after this turn's. */
export function turnsLeftIn({ playerDeckSize, phase }: OutbreakView): number {
  return Math.floor(playerDeckSize / CARDS_PER_DRAW) + (phase === "actions" ? 0 : 1);
}

/** A constant, then the time left, the seats, the outbreaks and the cures, each scaled to about -1 to 1. */
export function stageOf(view: OutbreakView): number[] {
  const cured = STRAINS.filter((strain) => view.cures[strain] !== "none").length;
  const spare = Math.max(1, OUTBREAK_LIMIT - view.outbreaks);
  const turns = Math.min(turnsLeftIn(view), 26);
  return [1, Math.log((turns + 2) / 12), view.seats.length - 3, Math.log(6 / spare), (cured - 1) / 1.5];
}

/** Gives every `Weights` the same fast layout. */
const BLANK: Weights = JSON.parse(JSON.stringify(TUNING, (name, value) => (name === "" ? value : 0.5)));

function weightsAt(tuning: Tuning, stage: readonly number[]): Weights {
  const weights = { ...BLANK };
  for (const name of WEIGHT_NAMES) {
    const size = Math.exp(tuning[name].reduce((sum, slope, index) => sum + slope * (stage[index] ?? 0), 0));
    weights[name] = SHARES.includes(name) ? size / (1 + size) : size;
  }
  return weights;
}

const remembered = new WeakMap<Tuning, Map<string, Weights>>();

export function weightsFor(tuning: Tuning, view: OutbreakView): Weights {
  const stage = stageOf(view);
  const key = stage.join();
  const known = remembered.get(tuning) ?? new Map<string, Weights>();
  const weights = known.get(key) ?? weightsAt(tuning, stage);
  remembered.set(tuning, known.set(key, weights));
  return weights;
}
