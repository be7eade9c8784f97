import { remove } from "../../engine/lists.ts";
import { type Refusal, refuse } from "../../engine/refusal.ts";
import { hasTrait, seatAt } from "../../engine/state.ts";
import type { CardId, SeatId } from "../../engine/vocabulary.ts";
import { eventOn } from "../../play/event-cards.ts";
import type { OutbreakLook, OutbreakModule } from "../state.ts";

declare module "../../engine/vocabulary.ts" {
  interface Commands {
    archive: { card: CardId };
  }
  interface Events {
    "card-archived": { seat: SeatId; card: CardId };
  }
}

const NOT_ARCHIVIST = refuse("no-ability", "Only the Archivist can store an event.");
const FULL = refuse("already-stored", "You can store only one event at a time.");

function checkArchive({ now, seat }: OutbreakLook): Refusal | undefined {
  if (!hasTrait(now, seat, "archivist")) return NOT_ARCHIVIST;
  return seatAt(now, seat).stored === null ? undefined : FULL;
}

/** R37. */
export const archivist: OutbreakModule = {
  id: "archivist",
  commands: {
    archive: {
      timing: "action",
      args: { card: "id" },
      offer(look, out) {
        if (checkArchive(look)) return;
        for (const card of look.now.playerDiscard) if (eventOn(look, card)) out.push({ do: "archive", card });
      },
      check(look, { card }) {
        const stocked = look.now.playerDiscard.includes(card) && eventOn(look, card) !== undefined;
        return (
          checkArchive(look) ??
          (stocked ? undefined : refuse("not-in-discard", "Choose an event from the player discard."))
        );
      },
      run(play, seat, { card }) {
        remove(play.now.playerDiscard, card);
        seatAt(play.now, seat).stored = card;
        play.events.push({ type: "card-archived", seat, card });
      },
    },
  },
  events: { "card-archived": "public" },
};
