import type { Scene } from "../../engine/module.ts";
import type { CityId, NoFields } from "../../engine/vocabulary.ts";
import { sitesOf } from "../pieces.ts";
import { acceptsHelp, relieve } from "../relief.ts";
import type { YearModule } from "../state.ts";
import { building } from "../structures.ts";

declare module "../state.ts" {
  interface Pieces {
    clinic: true;
  }
}

declare module "../../engine/vocabulary.ts" {
  interface Commands {
    "build-clinic": { from?: CityId };
  }
  interface Steps {
    "night-shift": NoFields;
  }
  interface Hooks<P, S> {
    /** Whether the city turns away clinics' and volunteers' help. */
    refusesHelp: (scene: Scene<P>, city: CityId) => boolean;
  }
}

/** A second structure. After each action phase, every clinic removes one case from its city. */
export const clinics: YearModule = {
  id: "clinics",
  commands: {
    "build-clinic": building({ name: "build-clinic", piece: "clinic", noun: "clinic", supply: 4 }),
  },
  hooks: {
    afterActions(steps, { now }) {
      if (sitesOf(now, "clinic").length > 0) steps.unshift({ step: "night-shift" });
    },
  },
  steps: {
    "night-shift"(play) {
      for (const city of sitesOf(play.now, "clinic")) {
        if (acceptsHelp(play, city)) relieve(play, city, 1, null, "clinics");
      }
    },
  },
};
