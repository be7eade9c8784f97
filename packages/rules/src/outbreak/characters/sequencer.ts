import { hasTrait } from "../../engine/state.ts";
import type { OutbreakModule } from "../state.ts";

/** R43. */
export const sequencer: OutbreakModule = {
  id: "sequencer",
  hooks: { cardsToCure: (count, { now }, seat) => (hasTrait(now, seat, "sequencer") ? count - 1 : count) },
};
