import type { CityId } from "@feverline/rules/engine/vocabulary";
import type { GhostView } from "@feverline/rules/paper-ghosts/state";

/** Between games, a city that has just been marked has its safehouse on the map at once. */
export function safehousesOnMap({ phase, safehouses, dossier }: GhostView): readonly CityId[] {
  const isInPlay = phase === "actions" || phase === "upkeep";
  return isInPlay || !dossier ? safehouses : [...new Set([...safehouses, ...dossier.permanent])];
}
