import { printedSurveillance, world1961 } from "@feverline/rules/paper-ghosts/map";
import { type Counts, countAt, type Dossier } from "@feverline/rules/paper-ghosts/state";
import type { Wounds } from "../../../table/map/terrain.ts";

const PRINTED = printedSurveillance(world1961);
const DEEPEST = 5;

/** What the year has done: the symbols that it has added, and the aliases that it has burned. */
export function woundsOf(surveillance: Counts, burns: Dossier["burns"] = []): Wounds {
  return Object.fromEntries(
    world1961.ids.flatMap((city) => {
      const added = Math.max(0, countAt(surveillance, city) - countAt(PRINTED, city));
      const depth = 2 * (added + burns.filter((burn) => burn.city === city).length);
      return depth > 0 ? [[city, Math.min(DEEPEST, depth)]] : [];
    }),
  );
}
