import type { CommandRule } from "../engine/module.ts";
import { type Refusal, refuse } from "../engine/refusal.ts";
import type { CityId, CommandOf, NoFields, SeatId } from "../engine/vocabulary.ts";
import { action } from "../play/action.ts";
import { cityOf } from "../play/pawns.ts";
import { cargoOf, loadCargo, removePiece, sitesOf, unloadCargo } from "./pieces.ts";
import {
  countDeed,
  type TableFacts,
  type YearLook,
  type YearPlay,
  type YearState,
  type YearView,
} from "./state.ts";

declare module "./state.ts" {
  interface Pieces {
    centrifuge: true;
    key: true;
  }
}

declare module "../engine/vocabulary.ts" {
  interface Commands {
    "set-down-centrifuge": NoFields;
    "hang-up-key": NoFields;
  }
}

/** A thing that waits in a city until a pawn comes for it, and is then carried to a new home. */
export type Consignment = "centrifuge" | "key";

export function isOnTheRoad(facts: TableFacts, thing: Consignment): boolean {
  return sitesOf(facts, thing).length > 0 || facts.cargo.some(({ kind }) => kind === thing);
}

/** Whoever is where it waits takes it up, for no action. */
export function collect(play: YearPlay, thing: Consignment): void {
  const [city] = sitesOf(play.now, thing);
  const seat = city === undefined ? -1 : play.now.seats.findIndex((one) => one.city === city);
  if (city === undefined || seat < 0) return;
  const carrier = cityOf(play, play.now.active) === city ? play.now.active : seat;
  removePiece(play, thing, city, carrier);
  loadCargo(play, { seat: carrier, kind: thing, turnsLeft: null, from: city });
}

interface Housing<K> {
  name: K;
  thing: Consignment;
  whyNot(look: YearLook, city: CityId, from: CityId): Refusal | undefined;
  housed(play: YearPlay, city: CityId, seat: SeatId): void;
}

/** The action that ends its journey. It is counted as a deed under its name. */
export function housing<K extends "set-down-centrifuge" | "hang-up-key">({
  name,
  thing,
  whyNot,
  housed,
}: Housing<K>): CommandRule<YearState, YearView, CommandOf<K>> {
  return action<YearState, YearView, "hang-up-key">(name as "hang-up-key", {
    args: {},
    forms: () => [{}],
    check(look) {
      const load = cargoOf(look.now, look.seat, thing);
      if (!load) return refuse("not-carried", `You do not have the ${thing}.`);
      return whyNot(look, cityOf(look, look.seat), load.from ?? look.board.headquarters);
    },
    run(play, seat) {
      const load = cargoOf(play.now, seat, thing);
      if (load) unloadCargo(play, load, "delivered");
      countDeed(play.now, name);
      housed(play, cityOf(play, seat), seat);
    },
  }) as CommandRule<YearState, YearView, CommandOf<K>>;
}
