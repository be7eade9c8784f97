import type { CityId, SeatId } from "../../engine/vocabulary.ts";

export type Ask = "visit" | "company" | "clinic" | "clear" | "cure" | "guard";

/** Why a city rings: mostly the kind of an entry in the annals. `home` is a character's own request. */
export type Reason =
  | "home"
  | "first-call"
  | "complaint"
  | "call-refused"
  | "promise-broken"
  | "left-behind"
  | "crowd-unfollowed"
  | "spoiled"
  | "walked-out"
  | "rumour-unanswered"
  | "lab-lost"
  | "scarred"
  | "flyway-kept"
  | "landed"
  | "outbreak"
  | "cared-for"
  | "overlooked";

/** One of the three cities that ring before a game. It becomes a promise once a seat gives its word. */
export interface Call {
  city: CityId;
  reason: Reason;
  /** Whom the reason concerns and when it was, where it is a moment of the annals. */
  character: string | null;
  month: number | null;
  ask: Ask;
  /** The epidemic by which it must be done or, for `guard`, up to which it must hold. */
  by: number;
  status: "ringing" | "refused" | "given" | "kept" | "broken" | "owned";
  seat: SeatId | null;
  /** Who gave their word. A substitute has no name to give. */
  giver: string | null;
}

/** The promises that count towards an objective: those kept, and those broken and owned up to. */
export function honoured(calls: readonly Call[] = []): number {
  return calls.filter(({ status }) => status === "kept" || status === "owned").length;
}
