import type { ModuleId } from "../../engine/vocabulary.ts";
import type { GhostModule } from "../state.ts";
import { checkpoints } from "./checkpoints.ts";
import { deadLetters } from "./dead-letters.ts";
import { defector } from "./defector.ts";
import { falseReports } from "./false-reports.ts";
import { forgeries } from "./forgeries.ts";
import { inspector } from "./inspector.ts";
import { ownGhost } from "./own-ghost.ts";
import { plantedStories } from "./planted-stories.ts";
import { redAlert } from "./red-alert.ts";
import { summits } from "./summits.ts";

/** The one list, of every edition. Each is in a file named after its id, by which a browser fetches it. */
export const amendmentModules: readonly GhostModule[] = [
  deadLetters,
  falseReports,
  forgeries,
  defector,
  summits,
  inspector,
  checkpoints,
  plantedStories,
  ownGhost,
  redAlert,
];

/** The amendment that counts each kind of task. */
export const TASK_AMENDMENTS: Readonly<Record<string, ModuleId>> = {
  discredit: falseReports.id,
  escort: defector.id,
  convene: summits.id,
  tunnel: checkpoints.id,
  plant: plantedStories.id,
  "talk-down": redAlert.id,
};
