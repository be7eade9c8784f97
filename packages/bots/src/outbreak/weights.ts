import tuned from "./weights.json" with { type: "json" };

/** What the outbreak bot holds things to be worth, in actions, or the shares and rates that shape that. */
export interface Weights {
  /** The cost of an outbreak with four to spare and twelve turns to go, and how it moves with each of those. */
  outbreak: number;
  outbreakSteepness: number;
  outbreakByTime: number;
  /** Its factor for each cure found, and for each seat. */
  outbreakByCure: number;
  outbreakByPlayer: number;
  /** How closely the cost of cases follows it. */
  caseSteepness: number;

  /** The discounts for each turn until a card comes up: for a threatened outbreak, and for cases piling up. */
  soon: number;
  eventually: number;

  /** The costs of cases: each one, then by the number in a city and how often its card will come up. */
  anyCase: number;
  oneCase: number;
  twoCases: number;
  twoCasesSoon: number;
  threeCases: number;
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
  /** The share of the cases that the warden would stop that is counted. */
  guard: number;

  shortSupply: number;
  /** For each card of the strain that will come up, and its fade with each case still on the map. */
  eradication: number;
  eradicationNearness: number;

  /** A cure not yet found; the trip to a lab still to come; and, with the cards in hand, each step and turn. */
  uncured: number;
  labTrip: number;
  labStep: number;
  cureDelay: number;
  /** Each step to a lab for a seat that lacks one card. */
  labAhead: number;

  /** A card that must change hands: the handover, and a meeting from afar, which fades by step and by turn. */
  handover: number;
  meeting: number;
  meetingNearness: number;
  meetingPatience: number;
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

  /** Each step between the average city and a lab, and between a pawn and a lab. */
  labNetwork: number;
  labNearby: number;

  /** Keeping each event for a better moment, which fades over the game's last turns. */
  medevac: number;
  curfew: number;
  ringVaccination: number;
  prefabLab: number;
  earlyWarning: number;
  eventTurns: number;
}

/** Written by `npm run tune`. */
export const WEIGHTS: Weights = tuned;
