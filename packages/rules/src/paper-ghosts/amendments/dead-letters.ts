import { remove } from "../../engine/lists.ts";
import { refuse } from "../../engine/refusal.ts";
import { seatAt } from "../../engine/state.ts";
import { schedule } from "../../engine/steps.ts";
import type { CardId, SeatId } from "../../engine/vocabulary.ts";
import { action } from "../../play/action.ts";
import { makePublic, takeFromHand } from "../../play/hand.ts";
import { eachCityCard, needCityCard } from "../payment.ts";
import { needSafehouse } from "../safehouses.ts";
import type { GhostModule } from "../state.ts";

declare module "../../engine/vocabulary.ts" {
  interface Commands {
    "post-letter": { card: CardId };
    "collect-letter": { card: CardId };
  }
  interface Events {
    "letter-posted": { seat: SeatId; card: CardId };
    "letter-collected": { seat: SeatId; card: CardId };
  }
}

export const BOX_SIZE = 3;

const BOX_FULL = refuse("box-full", "The dead-letter box is full.");
const NO_LETTER = refuse("no-letter", "That card is not in the dead-letter box.");

/** Every safehouse opens on one box, which holds city cards face up. */
export const deadLetters: GhostModule = {
  id: "dead-letters",
  commands: {
    "post-letter": action("post-letter", {
      args: { card: "id" },
      forms: eachCityCard,
      check: (look, { card }) =>
        needSafehouse(look) ?? (look.now.letters.length < BOX_SIZE ? needCityCard(look, card) : BOX_FULL),
      run(play, seat, { card }) {
        takeFromHand(play, seat, card);
        makePublic(play, card);
        play.now.letters.push(card);
        play.events.push({ type: "letter-posted", seat, card });
      },
    }),
    "collect-letter": action("collect-letter", {
      timing: "free",
      args: { card: "id" },
      forms: ({ now }) => now.letters.map((card) => ({ card })),
      check: (look, { card }) =>
        needSafehouse(look) ?? (look.now.letters.includes(card) ? undefined : NO_LETTER),
      run(play, seat, { card }) {
        remove(play.now.letters, card);
        seatAt(play.now, seat).hand.push(card);
        play.events.push({ type: "letter-collected", seat, card });
        schedule(play, { step: "hand-limit", seat });
      },
    }),
  },
  events: { "letter-posted": "public", "letter-collected": "public" },
};
