import type { CommandRule, Look, Scene } from "../engine/module.ts";
import type { Refusal } from "../engine/refusal.ts";
import type { State, View } from "../engine/state.ts";
import type { CardId, CityId, Command, CommandName, SeatId } from "../engine/vocabulary.ts";
import { discardCards } from "./hand.ts";
import {
  checkJourney,
  cityOf,
  isOpen,
  journeyOf,
  movePawn,
  movesOtherPawns,
  needMovablePawn,
  pawnConsent,
} from "./pawns.ts";

export interface PassageArguments {
  to: CityId;
  pawn?: SeatId;
}

/** A way to go straight to a city, such as a flight. */
export interface Passage<V extends View> {
  name: CommandName;
  /** Where it can take a pawn from here. It may include `from`. */
  destinations(look: Look<V>, from: CityId): readonly CityId[];
  /** Why `to` is not among the destinations. */
  whyNot(look: Look<V>, from: CityId, to: CityId): Refusal | undefined;
  /** The card that it spends. */
  fare?(from: CityId, to: CityId, scene: Scene): CardId | undefined;
}

export function passage<V extends View>(way: Passage<V>): CommandRule<State, V, PassageArguments> {
  const { name } = way;

  function offerFor(look: Look<V>, pawn: SeatId, out: Command[]): void {
    const from = cityOf(look, pawn);
    for (const to of way.destinations(look, from)) {
      if (!isOpen(look, name, pawn, from, to)) continue;
      out.push((pawn === look.seat ? { do: name, to } : { do: name, to, pawn }) as Command);
    }
  }

  return {
    timing: "action",
    args: { to: "city", pawn: "seat?" },
    offer(look, out) {
      if (!movesOtherPawns(look)) offerFor(look, look.seat, out);
      else for (let pawn = 0; pawn < look.now.seats.length; pawn++) offerFor(look, pawn, out);
    },
    check(look, { to, pawn = look.seat }) {
      const journey = journeyOf(look, name, pawn, to);
      return needMovablePawn(look, pawn) ?? checkJourney(look, journey) ?? way.whyNot(look, journey.from, to);
    },
    consent: pawnConsent,
    run(play, seat, { to, pawn = seat }) {
      const fare = way.fare?.(cityOf(play, pawn), to, play);
      if (fare !== undefined) discardCards(play, seat, [fare]);
      movePawn(play, name, seat, pawn, to);
    },
  };
}
