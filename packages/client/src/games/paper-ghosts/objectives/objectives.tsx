import { regionName, regionOf } from "@feverline/rules/paper-ghosts/map";
import { isUnknown, suspects } from "@feverline/rules/paper-ghosts/objectives";
import type { GhostView, Objective } from "@feverline/rules/paper-ghosts/state";
import { checkAcquire, teamsCovering } from "@feverline/rules/paper-ghosts/targets";
import type { CampaignUi, Lead, Objective as Listed } from "../../../table/campaign/campaign-ui.ts";
import { ground } from "../../../table/scene.ts";
import { cardNames, cityName } from "../../../table/words.tsx";
import { Inline, TargetTag } from "../map/symbols.tsx";
import { type GhostTable, taskUi } from "../plugin.ts";
import { citiesOf } from "./cities.ts";
import { t } from "./messages.ts";

/** P28 and P29: candidates are struck out as their cards turn up, and a city listed twice needs two teams. */
function leadsOf(scene: GhostTable, objective: Objective): Lead[] {
  const cities = isUnknown(objective) ? objective.candidates : citiesOf(scene, objective);
  return cities.map((city, entry) => {
    if (objective.ruledOut.includes(city)) return { city, state: "out", note: t("ruledOut") };
    const taken = cities.slice(0, entry).filter((other) => other === city).length;
    const isCovered = !objective.task && teamsCovering(ground(scene), city) > taken;
    return isCovered ? { city, state: "met", note: t("covered") } : { city };
  });
}

function standing(scene: GhostTable, objective: Objective, leads: readonly Lead[]): Partial<Listed> {
  const { task, candidates, status } = objective;
  if (task) {
    const own = status === "open" ? taskUi(scene, task)?.standing?.(task, scene) : undefined;
    return { progress: { done: task.done, of: task.needed }, ...own };
  }
  if (isUnknown(objective)) {
    const region = regionName(regionOf(scene.board, candidates[0] ?? ""));
    return { note: t("unknown", { count: suspects(objective).length, region }) };
  }
  if (status === "open" && !checkAcquire(ground(scene), objective)) return { note: t("ready"), tone: "good" };
  const done = leads.filter(({ state }) => state === "met").length;
  return { progress: { done, of: leads.length } };
}

/** P50 and P51. */
function clockOf(scene: GhostTable, { lastTurn, byEscalation, itinerary }: Objective): Partial<Listed> {
  const { turn, escalations } = scene.view;
  if (lastTurn !== undefined) {
    const count = lastTurn - Math.max(1, turn) + 1;
    return { note: t("turns", { count }), tone: count > 1 ? "caution" : "danger" };
  }
  if (byEscalation !== undefined)
    return {
      note: t("byEscalation", { number: byEscalation }),
      tone: byEscalation - escalations > 1 ? undefined : "caution",
    };
  return itinerary?.[0] ? { note: t("movesTo", { city: cityName(scene, itinerary[0]) }) } : {};
}

export const objectives: CampaignUi<GhostView>["objectives"] = (scene) => {
  const list = scene.view.objectives.map((objective, index): Listed => {
    const { id, title, status, task } = objective;
    const cities = citiesOf(scene, objective);
    const words = { text: objective.text, cities: cardNames(scene, cities) };
    const text = task ? objective.text : t(objective.targets ? "brief.targets" : "brief.candidates", words);
    const leads = leadsOf(scene, objective);
    const mark = (
      <Inline size={20}>
        <TargetTag number={index + 1} />
      </Inline>
    );
    const stands = standing(scene, objective, leads);
    // There is room for one note, and being ready to finish matters more than the clock.
    const clock = status === "open" && stands.tone !== "good" ? clockOf(scene, objective) : {};
    return { id, title, text, status, mark, cities, leads, ...stands, ...clock };
  });
  return { list, required: list.length };
};
