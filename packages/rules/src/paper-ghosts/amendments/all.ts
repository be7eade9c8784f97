import type { ModuleId } from "../../engine/vocabulary.ts";
import type { GhostModule } from "../state.ts";
import { audit } from "./audit.ts";
import { checkpoints } from "./checkpoints.ts";
import { deadLetters } from "./dead-letters.ts";
import { defector } from "./defector.ts";
import { falseReports } from "./false-reports.ts";
import { farewell } from "./farewell.ts";
import { fieldwork } from "./fieldwork.ts";
import { forgeries } from "./forgeries.ts";
import { inspector } from "./inspector.ts";
import { inspectorsFile } from "./inspectors-file.ts";
import { ownGhost } from "./own-ghost.ts";
import { pin } from "./pin.ts";
import { plantedStories } from "./planted-stories.ts";
import { redAlert } from "./red-alert.ts";
import { summits } from "./summits.ts";
import { theEleven } from "./the-eleven.ts";
import { theWall } from "./the-wall.ts";
import { tunnels } from "./tunnels.ts";

/** Those of the first edition, which need none of the marks that came later. */
export const firstAmendments: readonly GhostModule[] = [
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

/** The one list, of every edition. Each is in a file named after its id, by which a browser fetches it. */
export const amendmentModules: readonly GhostModule[] = [
  ...firstAmendments,
  fieldwork,
  theEleven,
  inspectorsFile,
  theWall,
  tunnels,
  pin,
  audit,
  farewell,
];

/** The amendment that counts each kind of task. */
export const TASK_AMENDMENTS: Readonly<Record<string, ModuleId>> = {
  discredit: falseReports.id,
  escort: defector.id,
  convene: summits.id,
  tunnel: checkpoints.id,
  plant: plantedStories.id,
  "talk-down": redAlert.id,
  meet: fieldwork.id,
  "call-on": theEleven.id,
  lure: inspectorsFile.id,
  dig: theWall.id,
  deliver: audit.id,
  "see-off": farewell.id,
};
