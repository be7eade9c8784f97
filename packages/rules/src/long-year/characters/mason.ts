import { NO_TOLL } from "../panic.ts";
import type { YearModule } from "../state.ts";
import { trait } from "../traits/trait.ts";

/** The mason builds anything but a lab, and rebuilds, without a card, and pays no tolls. */
export const mason: YearModule = trait("mason", (bears) => ({
  bringsMaterials: bears,
  tollCards: (count, scene, pawn) => (bears(scene, pawn) ? NO_TOLL : count),
}));
