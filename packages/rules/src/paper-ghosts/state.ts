import type { ObjectiveStatus } from "../campaign/record.ts";
import type { Look, Module, Play, Scene } from "../engine/module.ts";
import type { Hands, Position, State, View } from "../engine/state.ts";
import type { CardId, CityId, ModuleId, SeatId } from "../engine/vocabulary.ts";
import { cityAt } from "../map/board.ts";
import type { Foresight } from "../play/arrange.ts";
import type { Layer } from "../play/layers.ts";
import type { Inquiry } from "./inquiry/inquiry.ts";
import type { Affiliation, Region } from "./map.ts";

export const AGENT_SUPPLY = 36;
export const INCIDENT_SUPPLY = 7;
export const SAFEHOUSE_SUPPLY = 8;
export const TEAMS_PER_AFFILIATION = 3;
export const AGENTS_PER_CITY = 3;
export const MAX_SURVEILLANCE = 3;
export const ESCALATIONS = 5;
/** P42. */
export const FUNDING = { start: 5, min: 1, max: 10 };
export const ESCALATION = "escalation";

export const COVER_SPACES = ["blank", "discard", "liability", "burn"] as const;
export type CoverSpace = (typeof COVER_SPACES)[number];

/** Only cities that have any are listed. */
export type Counts = Record<CityId, number>;

export interface Team {
  affiliation: Affiliation;
  city: CityId;
}

/** A piece that an amendment puts on the map. */
export interface Token {
  kind: string;
  city: CityId;
}

/** What everyone knows of an alias (P5). */
export interface Alias {
  id: string;
  character: string | null;
  /** Typed by a player. */
  name: string;
  /** The ids of the parts that its portrait is drawn from. */
  face: string[];
  ability: ModuleId | null;
  assets: ModuleId[];
  liabilities: ModuleId[];
  /** The spaces that have been scratched off, left to right. The alias is burned if the last is a `burn`. */
  revealed: CoverSpace[];
  /** How many spaces are still concealed. */
  concealed: number;
}

/** Who a seat is travelling as. */
export interface Identity {
  /** `null` is a temporary alias (P16). */
  alias: Alias | null;
  /** The alias that this seat lost in this game (P15). */
  burned: Alias | null;
  /** From a burn until the seat's next turn, when it has no ability at all. */
  exposed: boolean;
}

/** An objective that an amendment counts towards. */
export interface Task {
  kind: string;
  needed: number;
  done: number;
  /** Where it is to be done, if that matters. */
  cities: CityId[];
}

export interface Objective {
  id: string;
  title: string;
  text: string;
  status: ObjectiveStatus;
  /** A city listed twice needs two teams (P28). `null` while the target is unknown, and for a task. */
  targets: CityId[] | null;
  /** Empty unless the target is, or was, unknown (P7). */
  candidates: CityId[];
  ruledOut: CityId[];
  task: Task | null;
  /** The cities that the story's places stood for when it was set. They stay so for the whole game. */
  places?: Record<string, CityId>;
  /** It fails once there have been this many escalations (P50). */
  byEscalation?: number;
  /** It fails when the action phase of this turn ends (P50). */
  lastTurn?: number;
  /** Where its target will be after each of the next escalations (P51). */
  itinerary?: CityId[];
}

export type IncidentEffect =
  | { kind: "reinforcements"; cities: CityId[] }
  | { kind: "roll-up" | "dragnet" | "raid"; region: Region }
  | { kind: "expulsions" | "opened-mail" };

/** What a campaign keeps, besides the marks on the map. */
export interface Dossier {
  /** The campaign's own setting, which a table may override for one game (P10). */
  hands: Hands;
  /** The cities marked with a permanent safehouse (P8). */
  permanent: CityId[];
  /** Every passport's, burned ones too. One that is in play is brought up to date when the game ends. */
  aliases: Alias[];
  /** How many aliases the story allows a passport so far (P5). */
  aliasLimit: number;
  /** The assets that the budget can buy so far. */
  catalogue: ModuleId[];
  /** The units still to be spent (P44). */
  budget: number;
  /** In the order that they happened. */
  burns: { alias: string; name: string; city: CityId }[];
  /** From the second edition on. */
  inquiry?: Inquiry;
}

export interface GhostFacts {
  /** `null` outside a campaign. */
  dossier: Dossier | null;
  agents: Counts;
  surveillance: Counts;
  incidents: Counts;
  safehouses: CityId[];
  teams: Team[];
  /** The cities that have changed sides. */
  affiliations: Record<CityId, Affiliation>;
  tokens: Token[];
  /** Face-up player cards that are in nobody's hand and can still be had. */
  letters: CardId[];
  /** By seat. */
  identities: Identity[];
  objectives: Objective[];
  escalations: number;
  /** The events that were shuffled into this game's player deck. */
  funded: CardId[];
  threatDiscard: CityId[];
  /** The threat card that is being resolved. It is discarded after its incidents (P34). */
  threatInPlay: CityId | null;
  coldFile: CityId[];
  /** What is known of the top of the threat deck. A view has the best that its seats know. */
  threatLayers: Layer[];
  /** A scenario's own effects; `null` for those printed on the cards. */
  incidentEffects: Record<CityId, IncidentEffect> | null;
  skipThreat: boolean;
  /** Whether the next surveillance step that would cost cover will be skipped. */
  skipSurveillance: boolean;
}

export interface GhostPosition extends Position, GhostFacts {}

export interface GhostState extends State, GhostFacts {
  threatDeck: CityId[];
  foresight: Foresight[];
  /** By seat: the spaces of its alias that are still concealed, left to right. */
  cover: CoverSpace[][];
  /** The same for every alias of a campaign, as it was when this game began. */
  tracks: Record<string, CoverSpace[]>;
  /** The true city of each unknown target. */
  hidden: { objective: string; city: CityId }[];
  /** The suspects who are writing the reports, where the campaign has a mystery (P47). */
  authors?: string[];
}

export interface GhostView extends View, GhostFacts {
  threatDeckSize: number;
}

export type GhostScene = Scene<GhostPosition>;
export type GhostLook = Look<GhostView>;
export type GhostPlay = Play<GhostState>;
export type GhostModule = Module<GhostState, GhostView, GhostPosition>;

const THREAT_LEVELS = [2, 2, 2, 3, 3, 4];

/** P4. */
export function threatLevel(escalations: number): number {
  return THREAT_LEVELS[escalations] ?? 4;
}

export function countAt(counts: Counts, city: CityId): number {
  return Object.hasOwn(counts, city) ? (counts[city] as number) : 0;
}

export function setCount(counts: Counts, city: CityId, count: number): void {
  if (count > 0) counts[city] = count;
  else delete counts[city];
}

export function totalOf(counts: Counts): number {
  let total = 0;
  for (const city in counts) total += counts[city] as number;
  return total;
}

export function affiliationOf({ now, board }: GhostScene, city: CityId): Affiliation {
  const changed = Object.hasOwn(now.affiliations, city);
  const affiliation = changed ? now.affiliations[city] : cityAt(board, city).affiliation;
  if (!affiliation) throw new RangeError(`${city} has no affiliation`);
  return affiliation;
}

/** P27. */
export function isActive(scene: GhostScene, team: Team): boolean {
  return team.affiliation === affiliationOf(scene, team.city);
}

export function identityOf(position: GhostFacts, seat: SeatId): Identity {
  const identity = position.identities[seat];
  if (!identity) throw new RangeError(`There is no seat ${seat}`);
  return identity;
}

/** Adds the game's pieces, all in their supplies, and a temporary alias for each seat. It takes over the state. */
export function withGhostPieces(state: State): GhostState {
  return Object.assign(state, {
    dossier: null,
    agents: {},
    surveillance: {},
    incidents: {},
    safehouses: [],
    teams: [],
    affiliations: {},
    tokens: [],
    letters: [],
    identities: state.seats.map(() => ({ alias: null, burned: null, exposed: false })),
    objectives: [],
    escalations: 0,
    funded: [],
    threatDeck: [],
    threatDiscard: [],
    threatInPlay: null,
    coldFile: [],
    threatLayers: [],
    foresight: [],
    incidentEffects: null,
    skipThreat: false,
    skipSurveillance: false,
    cover: state.seats.map(() => []),
    tracks: {},
    hidden: [],
  } satisfies Omit<GhostState, keyof State>);
}
