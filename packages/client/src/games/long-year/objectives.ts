import type { CityId } from "@feverline/rules/engine/vocabulary";
import { type Goal, progressOf } from "@feverline/rules/long-year/goals";
import { sitesOf } from "@feverline/rules/long-year/pieces";
import type { Objective } from "../../table/campaign/campaign-ui.ts";
import { groundOf, type YearTable } from "./amendment.tsx";
import { tokenAppearances } from "./map.tsx";

function citiesOf(scene: YearTable, goal: Goal): readonly CityId[] {
  const { view, board } = scene;
  switch (goal.kind) {
    case "deeds":
      return tokenAppearances(scene).flatMap(([kind, { deeds }]) =>
        deeds?.includes(goal.deed) ? sitesOf(view, kind) : [],
      );
    case "network":
      return goal.structure === "lab" ? view.labs : sitesOf(view, goal.structure);
    case "rebuild":
      return Object.keys(view.panic);
    case "gather":
      return [board.headquarters];
    default:
      return [];
  }
}

export function objectives(scene: YearTable): { list: Objective[]; required: number } {
  const { view } = scene;
  const list = view.objectives.map(({ goal, ...objective }) => {
    const { done, needed } = progressOf(groundOf(scene), goal);
    const progress = needed > 1 && view.phase !== "before" ? { done, of: needed } : undefined;
    return { ...objective, progress, cities: citiesOf(scene, goal) };
  });
  return { list, required: view.required };
}
