import { type Refusal, refuse } from "../../engine/refusal.ts";
import type { CardId, CityId, SeatId } from "../../engine/vocabulary.ts";
import { cityCardsOf } from "../../play/hand.ts";
import { cityOf } from "../../play/pawns.ts";
import { passCard } from "../../play/share.ts";
import { around } from "../nearness.ts";
import { hasPiece, removePiece } from "../pieces.ts";
import type { YearLook, YearModule } from "../state.ts";
import { building } from "../structures.ts";

declare module "../state.ts" {
  interface Pieces {
    mast: true;
  }
}

declare module "../../engine/vocabulary.ts" {
  interface Commands {
    "build-mast": { from?: CityId };
    radio: { card: CardId; with: SeatId };
  }
}

const NO_MAST = refuse("no-mast", "A radio call starts at a mast.");
const USED = refuse("once-a-turn", "You have already made a radio call in this turn.");

function checkTransmitter(look: YearLook): Refusal | undefined {
  if (!hasPiece(look.now, "mast", cityOf(look, look.seat))) return NO_MAST;
  return look.now.used.includes("radio") ? USED : undefined;
}

/** A third structure. It ends rumours in and beside its city, and sends a city card to anyone. */
export const masts: YearModule = {
  id: "masts",
  commands: {
    "build-mast": building({
      name: "build-mast",
      piece: "mast",
      noun: "mast",
      supply: 4,
      built(play, seat, city) {
        for (const near of around(play, city)) removePiece(play, "rumour", near, seat);
      },
    }),
    radio: {
      timing: "action",
      args: { card: "id", with: "seat" },
      offer(look, out) {
        if (checkTransmitter(look)) return;
        for (const other of look.now.seats.keys()) {
          if (other !== look.seat)
            for (const card of cityCardsOf(look)) out.push({ do: "radio", card, with: other });
        }
      },
      check(look, { card, with: other }) {
        if (other === look.seat) return refuse("bad-argument", "Choose another character.");
        const held = cityCardsOf(look).includes(card);
        return (
          checkTransmitter(look) ?? (held ? undefined : refuse("card-not-held", "Send a city card of yours."))
        );
      },
      consent: (_look, command) => ({ seat: command.with }),
      run(play, seat, { card, with: other }) {
        play.now.used.push("radio");
        passCard(play, seat, other, card, true);
      },
    },
  },
  hooks: {
    wellInformed: (scene, city) => around(scene, city).some((near) => hasPiece(scene.now, "mast", near)),
  },
};
