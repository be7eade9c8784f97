import { describeOutbreak, loadOutbreak, type OutbreakScenario } from "../outbreak/scenario.ts";
import type { OutbreakState, OutbreakView } from "../outbreak/state.ts";
import { describeCommon } from "../scenario/position.ts";
import type { Stage } from "../scenario/scenario.ts";
import { rapidResponse } from "./game.ts";

export const rapidResponseStage: Stage<OutbreakScenario, OutbreakState, OutbreakView> = {
  engine: rapidResponse,
  load: loadOutbreak,
  describe: (state) => ({ ...describeCommon(state), ...describeOutbreak(state) }),
};
