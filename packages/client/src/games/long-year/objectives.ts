import type { CityId } from "@feverline/rules/engine/vocabulary";
import { type Goal, progressOf, surveyedCity } from "@feverline/rules/long-year/goals";
import { sitesOf } from "@feverline/rules/long-year/pieces";
import type { Objective } from "../../table/campaign/campaign-ui.ts";
import { turnsItem } from "../../table/common/counting.ts";
import { groundOf, pluginsOf, type YearTable } from "./amendment.tsx";
import { tokenAppearances } from "./map.tsx";
import { t } from "./messages.ts";

const ROOM_IN_THE_STRIP = 5;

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
    case "reopen":
      return [surveyedCity(groundOf(scene))];
    case "gather":
      return [board.headquarters];
    case "reach":
    case "none-left":
      return sitesOf(view, goal.piece);
    case "warm":
      return sitesOf(view, "ice").filter((city) => view.cases[city]);
    default:
      return [];
  }
}

/** For a goal that is met all at once, and so has no count of steps to show. */
function noteOf(scene: YearTable, goal: Goal, cities: readonly CityId[]): string | undefined {
  const { view } = scene;
  if (goal.kind === "deck-out") return t("goal.turns", { turns: turnsItem(view).value });
  if (goal.kind === "reopen")
    return t("goal.calm", { now: view.panic[surveyedCity(groundOf(scene))] ?? 0, target: goal.below - 1 });
  if (goal.kind !== "none-left" && goal.kind !== "warm" && goal.kind !== "clear-regions") return undefined;
  if (view.epidemics < goal.epidemics) return t("goal.from", { epidemic: goal.epidemics });
  return goal.kind === "clear-regions" ? undefined : t("goal.left", { count: cities.length });
}

function standingOf(scene: YearTable, goal: Goal): Partial<Objective> {
  const cities = citiesOf(scene, goal);
  if (scene.view.phase === "before") return { cities };
  const { done, needed } = progressOf(groundOf(scene), goal);
  const isListed = ["deeds", "reopen", "reach", "none-left", "warm"].includes(goal.kind);
  return Object.assign(
    {
      progress: needed > 1 ? { done, of: needed } : undefined,
      note: noteOf(scene, goal, cities),
      cities,
      leads: isListed ? cities.map((city) => ({ city })) : undefined,
    },
    ...pluginsOf(scene).map((plugin) => plugin.standing?.(goal, scene)),
  );
}

export function objectives(scene: YearTable): { list: Objective[]; required: number } {
  const { view } = scene;
  const list = view.objectives.map(({ goal, ...objective }) => ({
    ...objective,
    ...standingOf(scene, goal),
  }));
  const extras = pluginsOf(scene).flatMap((plugin) => plugin.extras?.(scene) ?? []);
  const isCrowded = list.length + extras.length > ROOM_IN_THE_STRIP;
  const shown = extras.filter(({ status }) => !isCrowded || status !== "complete");
  return { list: [...list, ...shown], required: view.required };
}
