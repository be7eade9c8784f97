import { schedule } from "../../engine/steps.ts";
import type { NoFields } from "../../engine/vocabulary.ts";
import { placePiece } from "../pieces.ts";
import type { YearModule } from "../state.ts";
import { tracesOf } from "../traces.ts";
import { migrate } from "./flyways.ts";

declare module "../../engine/vocabulary.ts" {
  interface Steps {
    "wild-flocks-cross": NoFields;
  }
}

const CROSSINGS = [2, 4];

/** A flock that was never netted keeps its flyway, and crosses it with one case at two of the epidemics. */
export const wildFlocks: YearModule = {
  id: "wild-flocks",
  hooks: {
    setUp(play) {
      for (const line of tracesOf(play.now).lines) {
        if (line.kind !== "flyway") continue;
        play.now.lines.push({ ...line });
        placePiece(play, "flock", line.from);
      }
    },
    epidemicStruck(play) {
      if (CROSSINGS.includes(play.now.epidemics)) schedule(play, { step: "wild-flocks-cross" });
    },
  },
  steps: { "wild-flocks-cross": (play) => migrate(play, 1) },
};
