import { type Refusal, refuse } from "../../engine/refusal.ts";
import type { CardId } from "../../engine/vocabulary.ts";
import { nameOf } from "../../map/board.ts";
import { strainOfCard } from "../../outbreak/cure.ts";
import { nameOfStrain, strainOf } from "../../outbreak/strains.ts";
import { discardCards, handOf, needCard } from "../../play/hand.ts";
import { cityOf } from "../../play/pawns.ts";
import { changePanic, panicAt } from "../panic.ts";
import { countDeed, type YearLook, type YearModule } from "../state.ts";
import { bringsMaterials } from "../structures.ts";

declare module "../../engine/vocabulary.ts" {
  interface Commands {
    /** `card` is left out by a character who needs none. */
    rebuild: { card?: CardId };
  }
}

function checkSite(look: YearLook): Refusal | undefined {
  const city = cityOf(look, look.seat);
  const name = nameOf(look.board, city);
  if (panicAt(look.now, city) === 0) return refuse("no-panic", `${name} has no panic.`);
  return look.now.used.includes("rebuild")
    ? refuse("once-a-turn", "You can rebuild once in a turn.")
    : undefined;
}

function checkPrice(look: YearLook, card: CardId | undefined): Refusal | undefined {
  if (bringsMaterials(look, look.seat)) {
    return card === undefined ? undefined : refuse("extra-argument", "You rebuild without a card.");
  }
  const strain = strainOf(look.board, cityOf(look, look.seat));
  if (card !== undefined && strainOfCard(look.board, card) === strain) return needCard(look, card);
  return refuse("wrong-card", `Rebuilding here costs one ${nameOfStrain(look.now, strain)} card.`);
}

/** Once a turn, an action and a card of the city's strain lower its panic by one, for good. */
export const rebuilding: YearModule = {
  id: "rebuilding",
  commands: {
    rebuild: {
      timing: "action",
      args: { card: "id?" },
      offer(look, out) {
        if (checkSite(look)) return;
        if (bringsMaterials(look, look.seat)) out.push({ do: "rebuild" });
        else for (const card of handOf(look)) if (!checkPrice(look, card)) out.push({ do: "rebuild", card });
      },
      check: (look, { card }) => checkSite(look) ?? checkPrice(look, card),
      run(play, seat, { card }) {
        if (card !== undefined) discardCards(play, seat, [card]);
        play.now.used.push("rebuild");
        countDeed(play.now, "rebuild");
        changePanic(play, cityOf(play, seat), -1, "rebuilding");
      },
    },
  },
};
