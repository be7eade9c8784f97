import { cityOf } from "../../play/pawns.ts";
import { panicAt } from "../panic.ts";
import type { YearModule } from "../state.ts";

/** A turn begun in a city with any panic has one more action. */
export const openDoors: YearModule = {
  id: "open-doors",
  hooks: {
    actionsPerTurn: (count, scene, seat) => (panicAt(scene.now, cityOf(scene, seat)) > 0 ? count + 1 : count),
  },
};
