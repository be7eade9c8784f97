/** What things are worth to the bots. The unit is roughly one action. */
export const WEIGHTS = {
  /** Completing an objective, besides the work that it no longer needs. */
  objective: 40,
  /** A step of work towards an objective, and how much less it counts for each step that remains. */
  progress: 3.6,
  remoteness: 0.03,
  /** Waiting to draw the first missing card of a team, and how much dearer each further one is. */
  draw: 4,
  drawRise: 0.8,
  /** A route that a pawn has yet to follow: to assemble, to hand over a card, or for a task. */
  walk: 0.6,
  meeting: 0.5,
  errand: 0.7,
  /** Having nowhere to assemble yet. */
  noSite: 7,
  /** Each suspect after the first, while nothing is done about it. */
  doubt: 3,
  /** Each deed that a task still needs. */
  deed: 4,
  incident: 4,
  /** Divided by the incident tokens that are left. */
  lastIncidents: 22,
  agent: 0.5,
  /** Divided by the agents that are left. */
  lastAgents: 9,
  /** The share of a city's danger that is met by standing in it. */
  nearness: 0.3,
  cover: 2.5,
  card: 0.5,
  /** Times the square of a seat's cards of one affiliation. */
  collection: 0.12,
  team: 20,
  safehouse: 1.5,
  /** Divided by the turns that an objective has left: how much more its progress counts. */
  haste: 5,
  /** Leaving a ghost at large, and what retiring or running one is worth in later games. */
  ghost: 7,
  legacy: 8,
  /** A point of PIN's credit. */
  credit: 2,
  /** What an event must gain to be played while there is room to keep it. */
  event: 5,
};

export type Weights = typeof WEIGHTS;
