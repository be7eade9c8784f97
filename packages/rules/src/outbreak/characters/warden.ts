import { neighboursOf } from "../../play/pawns.ts";
import type { OutbreakModule } from "../state.ts";

/** R41. */
export const warden: OutbreakModule = {
  id: "warden",
  hooks: {
    shield(scene, city) {
      const seat = scene.now.seats.findIndex(
        (one) =>
          one.traits.includes("warden") &&
          (one.city === city || neighboursOf(scene, one.city).includes(city)),
      );
      return seat < 0 ? undefined : { by: "warden", seat };
    },
  },
};
