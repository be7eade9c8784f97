import type { CityId } from "../../engine/vocabulary.ts";
import { STRAINS } from "../../outbreak/strains.ts";
import { cityOf, neighboursOf } from "../../play/pawns.ts";
import { NO_TOLL } from "../panic.ts";
import { countDeed, deedCount, type YearModule, type YearScene } from "../state.ts";
import { type Bearer, refundOnce, trait } from "./trait.ts";

/** The first seat in the city that bears the trait, or -1. */
function bearerIn(scene: YearScene, city: CityId, bears: Bearer): number {
  return scene.now.seats.findIndex((one, seat) => one.city === city && bears(scene, seat));
}

/** They join the others when the story says so. */
export const laterUpgradeModules: readonly YearModule[] = STRAINS.map((subject) =>
  trait(`${subject}-notebook`, (bears) => ({
    cardsToCure: (count, scene, seat, strain) =>
      strain === subject && bears(scene, seat) ? count - 1 : count,
  })),
);

/** L16's character upgrades. */
export const firstUpgradeModules: readonly YearModule[] = [
  trait("big-satchel", (bears) => ({
    handLimit: (limit, scene, seat) => (bears(scene, seat) ? limit + 2 : limit),
  })),
  trait("camp-bed", (bears) => ({
    actionsPerTurn: (count, scene, seat) =>
      bears(scene, seat) && scene.now.labs.includes(cityOf(scene, seat)) ? count + 1 : count,
  })),
  trait("quick-hands", (bears) => ({
    treated(play, seat) {
      if (bears(play, seat)) refundOnce(play, seat, "quick-hands");
    },
  })),
  trait("back-roads", (bears) => ({
    tollCards: (count, scene, pawn) => (bears(scene, pawn) ? NO_TOLL : count),
  })),
  trait("grass-strips", (bears) => ({ fliesThroughPanic: bears })),
  trait("pocket-microscope", (bears) => ({
    curesWithoutLab: (scene, seat) =>
      bears(scene, seat) &&
      neighboursOf(scene, cityOf(scene, seat)).some((city) => scene.now.labs.includes(city)),
  })),
  trait("scrounger", (bears) => ({
    buildsWithoutCard: (scene, seat) => bears(scene, seat) && !scene.now.cases[cityOf(scene, seat)],
  })),
  trait("level-voice", (bears) => ({
    keepsCalm: (scene, city) =>
      [city, ...neighboursOf(scene, city)].some((near) => bearerIn(scene, near, bears) >= 0),
  })),
  trait("boiled-water", (bears) => ({
    shield(scene, city) {
      const seat = bearerIn(scene, city, bears);
      return seat < 0 ? undefined : { by: "boiled-water", seat };
    },
  })),
  trait("oilskin", (bears) => ({
    sparesScar(play, seat) {
      if (!bears(play, seat) || deedCount(play.now, "oilskin") > 0) return false;
      countDeed(play.now, "oilskin");
      return true;
    },
  })),
];
