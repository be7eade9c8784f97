import { type Decided, decide } from "../campaign/decisions.ts";
import { rosterEntryOf } from "../campaign/record.ts";
import { remove } from "../engine/lists.ts";
import type { Play } from "../engine/module.ts";
import { hooks } from "../engine/rules.ts";
import { seatAt } from "../engine/state.ts";
import { bringIntoForce, schedule } from "../engine/steps.ts";
import type { CityId, ModuleId, SeatId } from "../engine/vocabulary.ts";
import { discardCards } from "../play/hand.ts";
import { sheetOf } from "./sheets.ts";
import type { YearModule, YearPlay } from "./state.ts";
import { scarModules } from "./traits/scars.ts";

declare module "../engine/vocabulary.ts" {
  interface Steps {
    "pick-scar": { seat: SeatId };
    "scar-picked": Decided & { seat: SeatId };
  }
  interface Events {
    /** `count` is how many the character now has. Which scar it is, is picked later. */
    scarred: { seat: SeatId; city: CityId; count: number };
    /** A substitute has the seat now, at headquarters. */
    retired: { seat: SeatId; character: string | null; city: CityId };
  }
  interface Hooks<P, S> {
    /** Whether something takes the blow in place of the seat's character. */
    sparesScar: (play: Play<S>, seat: SeatId) => boolean;
    scarPicked: (play: Play<S>, seat: SeatId, scar: ModuleId) => void;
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
  play.events.push({ type: "retired", seat: id, character, city });
  const member = rosterEntryOf(state, character);
  if (member) member.retired = true;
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
  // The rest of the chain is scheduled after this, and so runs before it.
  if (state.campaign) schedule(play, { step: "pick-scar", lasting: true, seat });
  play.events.push({ type: "scarred", seat, city, count });
}

function pickScar(play: YearPlay, seat: SeatId): void {
  const { character, traits } = seatAt(play.now, seat);
  if (character === null) return;
  const options = scarModules
    .filter(({ id }) => !traits.includes(id))
    .map(({ id }) => ({ id, kind: "scar" }));
  const question = { topic: "scar", options, owner: seat, about: { character } };
  schedule(play, decide(question, { step: "scar-picked", seat }));
}

/** L10. */
export const scarring: YearModule = {
  id: "scarring",
  steps: {
    "pick-scar": (play, { seat }) => pickScar(play, seat),
    "scar-picked"(play, { seat, picks }) {
      const { now } = play;
      const { character, traits } = seatAt(now, seat);
      if (character !== null) sheetOf(now, character).scars.push(...picks);
      traits.push(...picks);
      for (const pick of picks) {
        bringIntoForce(now, pick);
        for (const hook of hooks(play, "scarPicked")) hook(play, seat, pick);
      }
    },
  },
  hooks: {
    outbreakCounted(play, city) {
      for (const [seat, { city: where }] of play.now.seats.entries())
        if (where === city) scar(play, seat, city);
    },
  },
  events: { scarred: "public", retired: "public" },
};
