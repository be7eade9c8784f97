import type { YearModule } from "../state.ts";
import { trait } from "../traits/trait.ts";

/** The mason builds anything but a lab, and rebuilds, without a card, and pays no tolls. */
export const mason: YearModule = trait("mason", (bears) => ({
  bringsMaterials: bears,
  toll: (toll, scene, { pawn }) => (bears(scene, pawn) ? undefined : toll),
}));
