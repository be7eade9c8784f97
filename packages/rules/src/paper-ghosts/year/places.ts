import type { CityId } from "../../engine/vocabulary.ts";
import { isCity } from "../../map/board.ts";
import { printedSurveillance, world1961 } from "../map.ts";
import { countAt, type GhostScene } from "../state.ts";
import { dossierOf } from "./marks.ts";

function highest({ board }: GhostScene, measure: (city: CityId) => number): CityId {
  const abroad = board.ids.filter((city) => city !== board.headquarters);
  return abroad.reduce((best, city) => (measure(city) > measure(best) ? city : best));
}

/** Symbols that the group's own incidents brought count for more than those that were printed. */
function mostWatched(scene: GhostScene): CityId {
  const printed = printedSurveillance(scene.board);
  return highest(scene, (city) => 3 * countAt(scene.now.surveillance, city) - 2 * countAt(printed, city));
}

/** Where the group has ended the most turns, if it has ever left headquarters. */
export function hauntOf(scene: GhostScene): CityId | undefined {
  const haunts = scene.now.dossier?.inquiry?.haunts ?? {};
  const city = highest(scene, (one) => countAt(haunts, one));
  return countAt(haunts, city) > 0 ? city : undefined;
}

/** The cities that a story can name by what the group did there. Each always gives one. */
const PLACES: Record<string, (scene: GhostScene) => CityId> = {
  "most-watched": mostWatched,
  haunt: (scene) => hauntOf(scene) ?? "moscow",
  "newest-safehouse": ({ now, board }) => dossierOf(now).permanent.at(-1) ?? board.headquarters,
  "last-burn": (scene) => dossierOf(scene.now).burns.at(-1)?.city ?? mostWatched(scene),
  "worst-incident": (scene) =>
    highest(scene, (city) => 4 * countAt(scene.now.incidents, city) + countAt(scene.now.agents, city)),
  "last-summit": (scene) =>
    scene.now.tokens.find(({ kind }) => kind === "summit")?.city ?? mostWatched(scene),
};

/** `place` is a city's id, or one of `PLACES`. */
export function cityFor(scene: GhostScene, place: string): CityId {
  const named = scene.now.objectives.find(({ places }) => places?.[place])?.places?.[place];
  return named ?? PLACES[place]?.(scene) ?? place;
}

export function placeFault(place: string): string | undefined {
  return isCity(world1961, place) || Object.hasOwn(PLACES, place) ? undefined : `there is no city "${place}"`;
}
