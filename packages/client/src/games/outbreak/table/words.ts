import type { OutbreakView } from "@feverline/rules/outbreak/state";
import { STRAIN_NAMES, type Strain } from "@feverline/rules/outbreak/strains";
import { lastWord } from "../../../table/plugin/kit.ts";
import type { TableScene } from "../../../table/scene.ts";

export type OutbreakTable = TableScene<OutbreakView>;

/** Through the plug-ins' `term`, since a campaign's players rename the strains. */
export function strainName(scene: TableScene, strain: Strain): string {
  return lastWord(scene, (plugin) => plugin.term?.(strain, scene))?.text ?? STRAIN_NAMES[strain];
}
