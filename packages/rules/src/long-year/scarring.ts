import { remove } from "../engine/lists.ts";
import type { Play } from "../engine/module.ts";
import { hooks } from "../engine/rules.ts";
import { seatAt } from "../engine/state.ts";
import type { CityId, SeatId } from "../engine/vocabulary.ts";
import { discardCards } from "../play/hand.ts";
import type { YearModule, YearPlay } from "./state.ts";

declare module "../engine/vocabulary.ts" {
  interface Events {
    /** `count` is how many the character now has. Which scar it is, is picked later. */
    scarred: { seat: SeatId; city: CityId; count: number };
    /** A substitute has the seat now, at headquarters. */
    retired: { seat: SeatId; character: string | null; city: CityId };
  }
  interface Hooks<P, S> {
    /** Whether something takes the blow in place of the seat's character. */
    sparesScar: (play: Play<S>, seat: SeatId) => boolean;
    /** The character has left the seat for good. */
    characterRetired: (play: Play<S>, character: string, city: CityId) => void;
  }
}

export const MAX_SCARS = 2;

function retire(play: YearPlay, id: SeatId): void {
  const state = play.now;
  const seat = seatAt(state, id);
  const { character, city } = seat;
  if (seat.stored !== null) seat.hand.push(seat.stored);
  discardCards(play, id, seat.hand, true);
  Object.assign(seat, { character: null, traits: [], stored: null, city: play.board.headquarters });
  state.scarCounts[id] = 0;
  state.substitutes.push(id);
  state.scarsOwed = state.scarsOwed.filter((owed) => owed !== id);
  play.events.push({ type: "retired", seat: id, character, city });
  if (character !== null) for (const hook of hooks(play, "characterRetired")) hook(play, character, city);
}

function scar(play: YearPlay, seat: SeatId, city: CityId): void {
  const state = play.now;
  if (state.substitutes.includes(seat) || hooks(play, "sparesScar").some((hook) => hook(play, seat))) return;
  remove(state.scarSites, city);
  state.scarSites.unshift(city);
  const count = (state.scarCounts[seat] ?? 0) + 1;
  if (count > MAX_SCARS) {
    retire(play, seat);
    return;
  }
  state.scarCounts[seat] = count;
  state.scarsOwed.push(seat);
  play.events.push({ type: "scarred", seat, city, count });
}

/** L10, but for the picking of a scar, which needs a campaign. */
export const scarring: YearModule = {
  id: "scarring",
  hooks: {
    outbreakCounted(play, city) {
      for (const [seat, { city: where }] of play.now.seats.entries()) if (where === city) scar(play, seat, city);
    },
  },
  events: { scarred: "public", retired: "public" },
};
