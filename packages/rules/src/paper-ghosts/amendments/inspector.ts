import { refuse } from "../../engine/refusal.ts";
import type { CardId, CityId, NoFields } from "../../engine/vocabulary.ts";
import { action } from "../../play/action.ts";
import { discardCards } from "../../play/hand.ts";
import { neighboursOf } from "../../play/pawns.ts";
import { eachCityCard, needCityCard } from "../payment.ts";
import { hasPiece, movePiece, PIECE_EVENTS, placePiece, sitesOf } from "../pieces.ts";
import type { GhostModule, GhostScene } from "../state.ts";

declare module "../../engine/vocabulary.ts" {
  interface Commands {
    mislead: { card: CardId };
  }
  interface Steps {
    pursuit: NoFields;
  }
}

const HOME = "moscow";
const WATCHERS = 2;

/** The first city on the shortest way to a city that is wanted, or `from` if there is none. Ties go by city id. */
export function firstStepTowards(
  from: CityId,
  neighbours: (city: CityId) => readonly CityId[],
  isWanted: (city: CityId) => boolean,
): CityId {
  const firstStep = new Map([[from, from]]);
  for (const [city, step] of firstStep) {
    if (isWanted(city)) return step;
    for (const next of neighbours(city)) {
      if (!firstStep.has(next)) firstStep.set(next, city === from ? next : step);
    }
  }
  return from;
}

/** The first city on the way to the nearest character outside a safehouse. */
export function nextStop(scene: GhostScene, from: CityId): CityId {
  const { seats, safehouses } = scene.now;
  return firstStepTowards(
    from,
    (city) => neighboursOf(scene, city),
    (city) => !safehouses.includes(city) && seats.some((seat) => seat.city === city),
  );
}

/** One man who follows the characters about the map, and watches whatever city he is in. */
export const inspector: GhostModule = {
  id: "inspector",
  hooks: {
    setUp: (play) => placePiece(play, "inspector", HOME),
    watchers: (count, { now }, city) => (hasPiece(now, "inspector", city) ? count + WATCHERS : count),
    afterActions(steps) {
      steps.push({ step: "pursuit" });
    },
  },
  steps: {
    pursuit(play) {
      for (const from of sitesOf(play.now, "inspector")) {
        const to = nextStop(play, from);
        if (to !== from) movePiece(play, "inspector", from, to);
      }
    },
  },
  commands: {
    mislead: action("mislead", {
      args: { card: "id" },
      forms: eachCityCard,
      check: (look, { card }) =>
        hasPiece(look.now, "inspector", card)
          ? refuse("already-there", "The inspector is there already.")
          : needCityCard(look, card),
      run(play, seat, { card }) {
        discardCards(play, seat, [card]);
        for (const from of sitesOf(play.now, "inspector")) movePiece(play, "inspector", from, card);
      },
    }),
  },
  events: PIECE_EVENTS,
};
