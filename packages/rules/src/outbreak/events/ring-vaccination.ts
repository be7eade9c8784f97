import { remove } from "../../engine/lists.ts";
import { refuse } from "../../engine/refusal.ts";
import type { CityId } from "../../engine/vocabulary.ts";
import { choice } from "../../play/event-cards.ts";
import type { OutbreakModule } from "../state.ts";

declare module "../../engine/vocabulary.ts" {
  interface Events {
    "infection-card-removed": { city: CityId };
  }
}

/** R34. */
export const ringVaccination: OutbreakModule = {
  id: "ring-vaccination",
  eventCards: {
    "ring-vaccination": {
      needs: ["card"],
      alsoIn: ["mid-epidemic"],
      offer({ now }, out, event) {
        for (const card of now.infectionDiscard) out.push({ do: "play", event, card });
      },
      check: ({ now }, { card }) =>
        now.infectionDiscard.includes(choice(card))
          ? undefined
          : refuse("not-in-discard", "Choose a card from the infection discard."),
      run(play, _seat, { card }) {
        const city = choice(card);
        remove(play.now.infectionDiscard, city);
        play.now.infectionRemoved.push(city);
        play.events.push({ type: "infection-card-removed", city });
      },
    },
  },
  events: { "infection-card-removed": "public" },
};
