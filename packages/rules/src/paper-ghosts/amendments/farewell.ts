import { warn } from "../../engine/preview.ts";
import { type Refusal, refuse } from "../../engine/refusal.ts";
import type { CardId, CityId } from "../../engine/vocabulary.ts";
import { action } from "../../play/action.ts";
import { discardCards } from "../../play/hand.ts";
import { cityOf } from "../../play/pawns.ts";
import { changeCredit, contradictions, creditOf } from "../inquiry/credit.ts";
import { inquiryOf } from "../inquiry/inquiry.ts";
import { INFORMANT } from "../inquiry/mischief.ts";
import { countDeed, openTask, settleObjective } from "../objectives.ts";
import { checkPayment, inAffiliation, type Price, payments } from "../payment.ts";
import { hasPiece } from "../pieces.ts";
import {
  affiliationOf,
  type GhostFacts,
  type GhostLook,
  type GhostModule,
  type GhostScene,
} from "../state.ts";
import { ghostIn, settleGhost } from "./the-eleven.ts";

declare module "../../engine/vocabulary.ts" {
  interface Commands {
    "see-off": { cards: CardId[] };
  }
}

export const MOST_FAREWELLS = 4;
export const CARDS_TO_SEE_OFF = 1;

/**
 * P66: the cities of the last ghosts at large, less any that a first try saw off. PIN would go first where she
 * has least reason not to.
 */
export function orderOfFarewells(scene: GhostScene): CityId[] {
  return inquiryOf(scene.now)
    .ghosts.filter(({ fate }) => fate === "at-large" || fate === "seen-off")
    .slice(-MOST_FAREWELLS)
    .filter(({ fate }) => fate === "at-large")
    .map(({ city }) => city)
    .sort((a, b) => contradictions(scene, a).length - contradictions(scene, b).length);
}

/** Those of the objective's ghosts that have yet to be seen off, in order. */
export function farewellsLeft(facts: GhostFacts): CityId[] {
  return (openTask(facts, "see-off")?.task?.cities ?? []).filter((city) => hasPiece(facts, INFORMANT, city));
}

export function farewellPrice(scene: GhostScene, city: CityId): Price {
  return inAffiliation(scene, affiliationOf(scene, city), CARDS_TO_SEE_OFF);
}

function needMourner(look: GhostLook): Refusal | undefined {
  return farewellsLeft(look.now).includes(cityOf(look, look.seat))
    ? undefined
    : refuse("no-ghost", "Nobody on the list is waiting to be seen off in your city.");
}

/** P66 and P67: one of the two finales. */
export const farewell: GhostModule = {
  id: "farewell",
  hooks: {
    previewing(preview, look, { command }) {
      const [next] = farewellsLeft(look.now);
      if (command.do !== "see-off" || next === undefined || next === cityOf(look, look.seat)) return;
      warn(
        preview,
        "out-of-order",
        `${ghostIn(look.now, next)?.name} is next on the list. PIN loses 1 credit.`,
      );
    },
    settled(play) {
      const objective = play.now.phase === "actions" ? openTask(play.now, "see-off") : undefined;
      if (objective && creditOf(play.now) === 0) settleObjective(play, objective, "failed");
    },
  },
  commands: {
    "see-off": action("see-off", {
      args: { cards: "ids" },
      forms: (look) =>
        needMourner(look)
          ? []
          : payments(look, farewellPrice(look, cityOf(look, look.seat))).map((cards) => ({ cards })),
      check: (look, { cards }) =>
        needMourner(look) ?? checkPayment(look, farewellPrice(look, cityOf(look, look.seat)), cards),
      run(play, seat, { cards }) {
        const city = cityOf(play, seat);
        if (farewellsLeft(play.now)[0] !== city) changeCredit(play, -1);
        discardCards(play, seat, cards);
        settleGhost(play, seat, "seen-off");
        if (creditOf(play.now) > 0) countDeed(play, "see-off", city);
      },
    }),
  },
};
