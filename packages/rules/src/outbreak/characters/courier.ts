import { hasTrait } from "../../engine/state.ts";
import type { OutbreakModule } from "../state.ts";

/** R42. */
export const courier: OutbreakModule = {
  id: "courier",
  hooks: { givesAnyCity: ({ now }, seat) => hasTrait(now, seat, "courier") },
};
