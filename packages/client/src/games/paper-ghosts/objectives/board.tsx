import "./board.css";
import type { CityId } from "@feverline/rules/engine/vocabulary";
import { regionName, regionOf } from "@feverline/rules/paper-ghosts/map";
import { isUnknown, suspects } from "@feverline/rules/paper-ghosts/objectives";
import type { GhostView, Objective } from "@feverline/rules/paper-ghosts/state";
import { checkAcquire, teamsCovering } from "@feverline/rules/paper-ghosts/targets";
import { Check } from "lucide-react";
import type { ReactElement } from "react";
import type { CampaignUi } from "../../../table/campaign/campaign-ui.ts";
import { Stamp } from "../../../table/campaign/stamp.tsx";
import { useLighting, useShownView, useTable } from "../../../table/controls.ts";
import { SETTLED } from "../../../table/desk.ts";
import { ground } from "../../../table/scene.ts";
import { cardFace, cardNames, cityName } from "../../../table/words.tsx";
import { Inline, TargetTag } from "../map/symbols.tsx";
import type { GhostTable } from "../plugin.ts";
import { citiesOf } from "./cities.ts";
import { t } from "./messages.ts";

interface LeadProps {
  city: CityId;
  isRuledOut: boolean;
  isCovered: boolean;
}

/** A target or a candidate. Pressing it finds it on the map. */
function Lead({ city, isRuledOut, isCovered }: LeadProps): ReactElement {
  const table = useTable();
  const note = isRuledOut ? t("ruledOut") : isCovered && t("covered");
  return (
    <button
      type="button"
      className="lead"
      data-ruled-out={isRuledOut || undefined}
      data-covered={(isCovered && !isRuledOut) || undefined}
      onClick={() => table.desk.update({ ...SETTLED, selected: city, sheet: null })}
      {...useLighting([city])}
    >
      {cardFace(table, city).mark}
      {cityName(table, city)}
      {isCovered && !isRuledOut && <Check size={14} strokeWidth={3} aria-hidden />}
      {note && <span className="visually-hidden">, {note}</span>}
    </button>
  );
}

function demand(scene: GhostTable, objective: Objective): string {
  const {
    task,
    candidates: [first = ""],
  } = objective;
  if (task) return t("task.progress", { done: task.done, needed: task.needed });
  if (!isUnknown(objective)) return t("known", { count: objective.targets?.length ?? 1 });
  return t("unknown", {
    count: suspects(objective).length,
    region: regionName(regionOf(scene.board, first)),
  });
}

function OpenFile({ scene, objective }: { scene: GhostTable; objective: Objective }): ReactElement {
  const cities = isUnknown(objective) ? objective.candidates : citiesOf(scene, objective);
  const isReady = !isUnknown(objective) && !checkAcquire(ground(scene), objective);
  return (
    <>
      <details open={objective.task !== null}>
        <summary data-ready={isReady || undefined}>{isReady ? t("ready") : demand(scene, objective)}</summary>
        <p className="soft">{objective.text}</p>
      </details>
      <div className="leads">
        {[...cities.entries()].map(([entry, city]) => (
          <Lead
            key={entry}
            city={city}
            isRuledOut={objective.ruledOut.includes(city)}
            isCovered={
              !objective.task &&
              teamsCovering(ground(scene), city) >
                cities.slice(0, entry).filter((other) => other === city).length
            }
          />
        ))}
      </div>
    </>
  );
}

/** P28 and P29: each objective with its cities. Candidates are struck out as their cards turn up. */
export function ObjectiveBoard(): ReactElement {
  const scene = { ...useTable<GhostView>(), view: useShownView<GhostView>() };
  return (
    <ul className="plain-list dossiers" aria-label={t("title")} data-coach="objectives">
      {scene.view.objectives.map((objective, index) => (
        <li key={objective.id} className="dossier" data-status={objective.status}>
          <h3>
            <Inline size={22}>
              <TargetTag number={index + 1} />
            </Inline>
            <span>{objective.title}</span>{" "}
            {objective.status !== "open" && (
              <Stamp isFresh tone={objective.status === "complete" ? "good" : "danger"}>
                {t(objective.status)}
              </Stamp>
            )}
          </h3>
          {objective.status === "open" && <OpenFile scene={scene} objective={objective} />}
        </li>
      ))}
    </ul>
  );
}

/** The same objectives, as a briefing or a debrief lists them. */
export const briefedObjectives: CampaignUi<GhostView>["objectives"] = (scene) => {
  const list = scene.view.objectives.map((objective) => {
    const { id, title, status, task } = objective;
    const cities = citiesOf(scene, objective);
    const words = { text: objective.text, cities: cardNames(scene, cities) };
    const text = task ? objective.text : t(objective.targets ? "brief.targets" : "brief.candidates", words);
    const progress = task && task.needed > 1 ? { done: task.done, of: task.needed } : undefined;
    return { id, title, text, status, cities, progress };
  });
  return { list, required: list.length };
};
