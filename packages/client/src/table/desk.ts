import type { CardId, CityId, Command, SeatId } from "@feverline/rules/engine/vocabulary";
import type { Hint } from "../connection/match.ts";
import type { Answers } from "./choice/arguments.ts";
import type { Leg } from "./map/trails.tsx";

/** Some of a seat's legal commands, which the player narrows down to one. */
export interface Choice {
  title: string;
  seat: SeatId;
  includes(command: Command): boolean;
  /** The event card that is being played. */
  card?: CardId;
}

/** Commands that are given together, as a route's legs are. */
export interface Move {
  seat: SeatId;
  commands: readonly Command[];
}

export type Sheet = "hand" | "team" | "dispatches" | "chat";

/** What one player is looking at and making up their mind about. None of it is part of the game. */
export interface Desk {
  selected: CityId | null;
  hovered: CityId | null;
  /** The cities whose cards are being pointed at. */
  lit: readonly CityId[];
  /** The way that is being pointed at. */
  preview: readonly Leg[] | null;
  /** Another's pawn that the player means to move. */
  pawn: SeatId | null;
  /** Which of the player's seats has its hand in the dock, where they have said. */
  handSeat: SeatId | null;
  choice: Choice | null;
  answers: Answers;
  /** What the player is being asked whether they mean. */
  confirming: Move | null;
  /** `step` is how many of its commands have been given. */
  hint: (Hint & { seat: SeatId; step: number }) | null;
  notice: { text: string; key: number } | null;
  pings: readonly { key: number; seat: SeatId; city: CityId }[];
  /** What is open over the map of a small screen, and the tab that is open on a large one. */
  sheet: Sheet | null;
  showsChances: boolean;
  /** The city that a coach is talking about, which the map keeps in sight. */
  coached: CityId | null;
  /** Set by a plug-in that wants a city picked: these become the map's targets. */
  offer: { cities: readonly CityId[]; pick(city: CityId): void } | null;
  /** Set by a plug-in whose overlay hides the map and the dock, which are then out of the keyboard's reach. */
  covered: boolean;
}

/** What giving a command clears away. */
export const SETTLED = {
  selected: null,
  lit: [],
  preview: null,
  choice: null,
  answers: {},
  confirming: null,
  notice: null,
} satisfies Partial<Desk>;

export const CLEAR_DESK: Desk = {
  ...SETTLED,
  hovered: null,
  pawn: null,
  handSeat: null,
  hint: null,
  pings: [],
  sheet: null,
  showsChances: false,
  coached: null,
  offer: null,
  covered: false,
};
