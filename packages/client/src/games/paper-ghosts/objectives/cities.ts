import type { CityId } from "@feverline/rules/engine/vocabulary";
import { suspects } from "@feverline/rules/paper-ghosts/objectives";
import type { Objective } from "@feverline/rules/paper-ghosts/state";
import { type GhostTable, taskUi, tokenAppearance } from "../plugin.ts";

/** Where the objective is to be done, as far as anyone knows. A city that needs two teams is listed twice. */
export function citiesOf(scene: GhostTable, objective: Objective): CityId[] {
  const { targets, task } = objective;
  if (!task) return targets ?? suspects(objective);
  const pieces = scene.view.tokens.filter(({ kind }) => tokenAppearance(scene, kind)?.task === task.kind);
  const sites = pieces.map(({ city }) => city);
  if (task.cities.length === 0) return sites;
  const own = taskUi(scene, task)?.cities?.(task, scene);
  if (own) return own;
  // The first city of a task with a piece that travels is only where that piece set out from.
  const travels = pieces.some(({ kind }) => tokenAppearance(scene, kind)?.moved);
  return travels ? [...sites, ...task.cities.slice(1)] : task.cities;
}
