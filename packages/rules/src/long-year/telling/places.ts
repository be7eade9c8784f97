import { recall } from "../../campaign/annals.ts";
import { campaignOf, type RosterEntry } from "../../campaign/record.ts";
import type { CityId } from "../../engine/vocabulary.ts";
import { isCity } from "../../map/board.ts";
import { world } from "../../map/world.ts";
import { caseCount } from "../../outbreak/state.ts";
import { homeOf } from "../goals.ts";
import { panicAt, UNREST } from "../panic.ts";
import { sitesOf } from "../pieces.ts";
import type { YearPosition, YearScene } from "../state.ts";
import { isTrusted } from "../traces.ts";
import { canStartWithLab } from "../upgrading.ts";
import { isSubjectName, subjectNamed } from "./subjects.ts";

function mostOf({ board }: YearScene, measure: (city: CityId) => number): CityId {
  return board.ids.reduce((best, city) => (measure(city) > measure(best) ? city : best), board.headquarters);
}

function careIn({ now }: YearScene, city: CityId): number {
  return now.care[city] ?? 0;
}

/** Ways for a story to speak of the group's own cities. */
const PLACES: Record<string, (scene: YearScene) => CityId | undefined> = {
  "most-panic": (scene) => mostOf(scene, (city) => panicAt(scene.now, city)),
  "most-cases": (scene) => mostOf(scene, (city) => caseCount(scene.now, city)),
  "most-treated": (scene) => mostOf(scene, (city) => careIn(scene, city)),
  /** The most treated of those whose card is still plain. */
  "most-grateful": (scene) =>
    mostOf(scene, (city) => (scene.now.standingEvents[city] ? -1 : careIn(scene, city))),
  /** The most treated of those that could start with a lab. */
  "lab-site": (scene) =>
    mostOf(scene, (city) => (canStartWithLab(scene.now, city) ? careIn(scene, city) : -1)),
  /** The least treated of the calm ones, and of those the largest. */
  overlooked: (scene) =>
    mostOf(scene, (city) => {
      const attention = careIn(scene, city) + panicAt(scene.now, city);
      return city === scene.board.headquarters || attention > 0
        ? -attention
        : (scene.board.byId.get(city)?.population ?? 0);
    }),
  "last-scar": ({ now, board }) => now.scarSites[0] ?? board.headquarters,
  /** The standing lab at which most cures have been found this year. */
  "busiest-lab"(scene) {
    const cures = (city: CityId): number => recall(scene.now, { kinds: ["cured"], city }).length;
    return mostOf(scene, (city) => (scene.now.labs.includes(city) ? cures(city) : -1));
  },
  /** The most treated of those that do not trust the team yet. */
  "next-friend": (scene) =>
    mostOf(scene, (city) =>
      isTrusted(scene.now, city) || city === scene.board.headquarters ? -1 : careIn(scene, city),
    ),
  /** Away from headquarters: the most treated of those that trust the team, or else of all. */
  "best-friend": (scene) =>
    mostOf(scene, (city) => {
      if (city === scene.board.headquarters) return -Infinity;
      return isTrusted(scene.now, city) ? careIn(scene, city) : -1 / (1 + careIn(scene, city));
    }),
  home: homeOf,
  /** The largest city that has never been treated, and has no case or panic. Failing that, the least treated. */
  unvisited: (scene) =>
    mostOf(scene, (city) => {
      const { now, board } = scene;
      const attention = careIn(scene, city) + panicAt(now, city) + caseCount(now, city);
      if (city === board.headquarters) return -Infinity;
      return attention > 0 ? -attention : (board.byId.get(city)?.population ?? 0);
    }),
  "waiting-depot": ({ now }) => sitesOf(now, "depot")[0],
  /** Of the last game's outbreaks, the worst that left a city in unrest and has not been told of. */
  "newly-shut"({ now }) {
    const cities = recall(now, { kinds: ["outbreak"], within: "last-game" }).flatMap(
      ({ city }) => city ?? [],
    );
    return cities
      .filter(
        (city) => panicAt(now, city) >= UNREST && recall(now, { kinds: ["heard-from"], city }).length === 0,
      )
      .sort((a, b) => panicAt(now, b) - panicAt(now, a))[0];
  },
};

/** `place` is a city's id, the name of a way to find one, or a subject. The year may not have it. */
export function findCity(scene: YearScene, place: string): CityId | undefined {
  if (isSubjectName(place)) return subjectNamed(scene.now, place)?.city ?? undefined;
  const find = PLACES[place];
  return find ? find(scene) : place;
}

export function cityFor(scene: YearScene, place: string): CityId {
  return findCity(scene, place) ?? scene.board.headquarters;
}

export function placeFault({ place }: { place: string }): string | undefined {
  const isKnown = Object.hasOwn(PLACES, place) || isCity(world, place) || isSubjectName(place);
  return isKnown ? undefined : `there is no place "${place}"`;
}

/** The serving character with the most scars, if any has one. */
export function mostScarred(now: YearPosition): RosterEntry | undefined {
  const scars = ({ id }: RosterEntry): number => now.sheets[id]?.scars.length ?? 0;
  const scarred = campaignOf(now).roster.filter((member) => !member.retired && scars(member) > 0);
  return scarred.toSorted((a, b) => scars(b) - scars(a))[0];
}
