import type { OutbreakView } from "@feverline/rules/outbreak/state";
import { STRAIN_NAMES, type Strain } from "@feverline/rules/outbreak/strains";
import { lastWord } from "../plugin/kit.ts";
import type { Scene } from "../scene.ts";

export type OutbreakTable = Scene<OutbreakView>;

/** Through the plug-ins' `term`, since a campaign's players rename the strains. */
export function strainName(scene: Scene, strain: Strain): string {
  return lastWord(scene, (plugin) => plugin.term?.(strain, scene))?.text ?? STRAIN_NAMES[strain];
}
