import type { Operation } from "fast-json-patch";
import type { MapData } from "../map/board.ts";
import type { GAME_IDS } from "./game-ids.ts";
import type { Rng } from "./random.ts";
import type { Seal } from "./seals.ts";
import type { CardId, CityId, ModuleId, Prompt, SeatId, Step } from "./vocabulary.ts";

export type GameId = (typeof GAME_IDS)[number];
export type Hands = "open" | "private";
export type WindowPreference = "always" | "key" | "never";

/** `before` and `after` are a campaign's preparation and debrief; `upkeep` is a turn outside its action phase. */
export type Phase = "before" | "actions" | "upkeep" | "after" | "over";

export interface Result {
  outcome: "won" | "lost" | "clean" | "mixed" | "blown";
  reason: "cures" | "objectives" | "outbreaks" | "cases" | "cards" | "agents" | "incidents" | "conceded";
}

export interface PublicSeat {
  character: string | null;
  /** The modules that apply to this seat: its character's ability, and any upgrades or drawbacks. */
  traits: ModuleId[];
  city: CityId;
  /** An event kept outside the hand (R37). */
  stored: CardId | null;
}

export interface Seat extends PublicSeat {
  hand: CardId[];
}

export interface SeatView extends PublicSeat {
  /** The cards that the viewer can see: all of them, or only those that were shown. */
  hand: CardId[];
  handSize: number;
}

/** Who runs a seat. The server sets this, at setup and with the `staff` command. */
export interface Runner {
  /** Equal for seats run by one person. It has no meaning outside the match. */
  person: number;
  bot: boolean;
  host: boolean;
}

export interface PublicPlayer extends Runner {
  /** R46: agrees to every proposal without being asked. */
  standingConsent: boolean;
  /** R48: agrees to show the hands to spectators. */
  showSpectators: boolean;
}

export interface WindowWishes {
  windows: WindowPreference;
  /** R45: stop once, before the next infection. */
  stopOnce: boolean;
}

export interface Player extends PublicPlayer, WindowWishes {}

/** Only a seat's own viewer gets its wishes, which would tell who a private window waits for. */
export interface PlayerView extends PublicPlayer, Partial<WindowWishes> {}

/** What is left of one of the piles that the player deck was built from (R7). */
export interface Pile {
  size: number;
  /** Whether its epidemic or escalation is still in it. */
  armed: boolean;
}

/** What everyone knows. Both a state and a view are positions, so a rule that reads one works on either. */
export interface Position {
  game: GameId;
  /** A built-in map's id, or a scenario's own map. */
  map: string | MapData;
  /** The optional modules in force. Replaced, never changed in place: rules are cached by its identity. */
  modules: readonly ModuleId[];
  hands: Hands;
  seats: PublicSeat[];
  players: PublicPlayer[];
  phase: Phase;
  /** Counts from 1. */
  turn: number;
  active: SeatId;
  actionsLeft: number;
  /** The once-a-turn abilities that were used in this turn. */
  used: string[];
  /** Top first, like every deck and discard. */
  playerDiscard: CardId[];
  /** Player cards that have left the game. */
  playerRemoved: CardId[];
  /** Top first. Empty where the deck was not built by the rules, as in a scenario. */
  piles: Pile[];
  /** Cards of private hands that the team has seen (R48). A spectator's view lists only the face-up ones. */
  shown: CardId[];
  prompt: Prompt | null;
  /** The id of the latest prompt. It only rises. */
  promptCount: number;
  result: Result | null;
  /** What undo cannot go back past, unless that is the start of the turn. */
  sealedBy?: Seal;
}

export interface State extends Position {
  format: number;
  seats: Seat[];
  players: Player[];
  rng: Rng;
  playerDeck: CardId[];
  /** The cards that the active seat drew in this turn. */
  justDrawn: CardId[];
  /** Those of `shown` that a rule put in everyone's sight. A game stored without it has none. */
  faceUp?: CardId[];
  /** What remains to be resolved. The last step runs next. */
  steps: Step[];
  /** The step that raised the prompt. It runs again if something comes between the prompt and its answer. */
  asking: Step | null;
  /** An inverse patch for each command that can be undone, oldest first; `null` switches undo off. */
  undo: Operation[][] | null;
}

/** What one viewer knows. It shares memory with the state it was made from, so it must not be changed. */
export interface View extends Position {
  /** The seats that the viewer holds: none for a spectator. */
  you: readonly SeatId[];
  seats: SeatView[];
  players: PlayerView[];
  playerDeckSize: number;
  canUndo: boolean;
}

export interface Viewer {
  seats: readonly SeatId[];
  /** For the replay of a finished game. */
  allHands?: boolean;
}

export const SPECTATOR: Viewer = { seats: [] };
export const REPLAY: Viewer = { seats: [], allHands: true };

export function seatAt<T>(position: { seats: T[] }, seat: SeatId): T {
  const found = position.seats[seat];
  if (found === undefined) throw new RangeError(`There is no seat ${seat}`);
  return found;
}

export function playerAt<T>(position: { players: T[] }, seat: SeatId): T {
  const found = position.players[seat];
  if (found === undefined) throw new RangeError(`There is no seat ${seat}`);
  return found;
}

export function hasTrait(position: Position, seat: SeatId, trait: ModuleId): boolean {
  const { traits } = seatAt(position, seat);
  // Most seats have one trait, and `includes` is a call that V8 does not inline.
  return traits.length === 1 ? traits[0] === trait : traits.includes(trait);
}

export function samePerson(position: Position, a: SeatId, b: SeatId): boolean {
  return playerAt(position, a).person === playerAt(position, b).person;
}

export function seesHand(position: Position, viewer: Viewer, seat: SeatId): boolean {
  if (position.hands === "open" || viewer.allHands === true || viewer.seats.includes(seat)) return true;
  return viewer.seats.length === 0 && spectatorsSeeHands(position);
}

/** R48: whether the viewer may know what the players tell each other of their cards. */
export function seesShownCards(position: Position, viewer: Viewer): boolean {
  if (viewer.seats.length > 0 || position.hands === "open" || viewer.allHands === true) return true;
  return spectatorsSeeHands(position);
}

/** R48. Bots have no say, but a table of bots alone has agreed to nothing. */
function spectatorsSeeHands({ players }: Position): boolean {
  return players.some((p) => p.showSpectators) && players.every((p) => p.bot || p.showSpectators);
}
