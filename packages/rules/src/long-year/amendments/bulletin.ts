import type { CityId } from "../../engine/vocabulary.ts";
import { around } from "../nearness.ts";
import { hasPiece } from "../pieces.ts";
import type { YearModule, YearScene } from "../state.ts";

function hearsBulletin(scene: YearScene, city: CityId): boolean {
  return around(scene, city).some((near) => hasPiece(scene.now, "mast", near));
}

/** In and beside the mast that was kept, outbreaks raise no panic and no rumour starts. */
export const bulletin: YearModule = {
  id: "bulletin",
  hooks: { keepsCalm: hearsBulletin, wellInformed: hearsBulletin },
};
