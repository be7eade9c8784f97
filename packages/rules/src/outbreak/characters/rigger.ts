import { type Refusal, refuse } from "../../engine/refusal.ts";
import { hasTrait } from "../../engine/state.ts";
import type { CardId, CityId } from "../../engine/vocabulary.ts";
import { isCity } from "../../map/board.ts";
import { cityCardsOf, discardCards, needCard } from "../../play/hand.ts";
import { checkJourney, cityOf, journeyOf, movePawn, reachable } from "../../play/pawns.ts";
import type { OutbreakLook, OutbreakModule } from "../state.ts";

declare module "../../engine/vocabulary.ts" {
  interface Commands {
    "supply-run": { to: CityId; card: CardId };
  }
}

const NOT_RIGGER = refuse("no-ability", "Only the Rigger can make a supply run.");
const USED = refuse("once-a-turn", "You have already made a supply run in this turn.");
const NO_LAB = refuse("no-lab", "A supply run starts at a lab.");

function checkStart(look: OutbreakLook): Refusal | undefined {
  const { now, seat } = look;
  if (!hasTrait(now, seat, "rigger")) return NOT_RIGGER;
  if (now.used.includes("supply-run")) return USED;
  return now.labs.includes(cityOf(look, seat)) ? undefined : NO_LAB;
}

/** R40. */
export const rigger: OutbreakModule = {
  id: "rigger",
  hooks: { buildsWithoutCard: ({ now }, seat) => hasTrait(now, seat, "rigger") },
  commands: {
    "supply-run": {
      timing: "action",
      args: { to: "city", card: "id" },
      offer(look, out) {
        if (checkStart(look)) return;
        const destinations = reachable(look, "supply-run", look.seat, look.board.ids);
        for (const card of cityCardsOf(look))
          for (const to of destinations) out.push({ do: "supply-run", to, card });
      },
      check: (look, { to, card }) =>
        checkStart(look) ??
        (isCity(look.board, card)
          ? needCard(look, card)
          : refuse("not-a-city-card", "A supply run costs a city card.")) ??
        checkJourney(look, journeyOf(look, "supply-run", look.seat, to)),
      run(play, seat, { to, card }) {
        play.now.used.push("supply-run");
        discardCards(play, seat, [card]);
        movePawn(play, "supply-run", seat, seat, to);
      },
    },
  },
};
