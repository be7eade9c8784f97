import type { View } from "@feverline/rules/engine/state";
import type { OutbreakView } from "@feverline/rules/outbreak/state";
import { type NamesStrains, nameOfStrain, STRAINS, type Strain } from "@feverline/rules/outbreak/strains";
import { FlaskConical, TriangleAlert, Zap } from "lucide-react";
import type { Timeline } from "../../connection/timeline.ts";
import type { GameSummary } from "../../screens/manifest/summary.ts";
import { catalogue } from "../../ui/text/catalogue.ts";
import { StrainMark } from "./strain-mark.tsx";

const t = catalogue("outbreak-summary", {
  cures: "Cures",
  outbreaks: "Outbreaks",
  epidemics: "Epidemics",
  treated: "Cases treated",
  chart: "Cases and outbreaks by turn",
  "chart.outbreak": "Outbreak",
  "chart.epidemic": "Epidemic",
  "chart.cure": "Cure",
});

const outbreaks = (view: View): number => (view as OutbreakView).outbreaks;
const epidemics = (view: View): number => (view as OutbreakView).epidemics;

function cures(view: View): number {
  return STRAINS.filter((strain) => (view as OutbreakView).cures[strain] !== "none").length;
}

function casesOf(view: View, strain: Strain): number {
  return Object.values((view as OutbreakView).cases).reduce((sum, city) => sum + (city[strain] ?? 0), 0);
}

function allCases(view: View): number {
  return STRAINS.reduce((sum, strain) => sum + casesOf(view, strain), 0);
}

function treated(timeline: Timeline): number {
  const changes = timeline.map(({ view, events }, index) => {
    // An undo tells nothing of what it took back, but only a treatment can return to the map that way.
    if (events.some(({ type }) => type === "undone"))
      return allCases(timeline[index - 1]?.view ?? view) - allCases(view);
    return events.reduce((sum, event) => sum + (event.type === "cases-removed" ? event.count : 0), 0);
  });
  return changes.reduce((sum, change) => sum + change, 0);
}

function levelsOf(names: NamesStrains): GameSummary["levels"] {
  return STRAINS.map((strain) => ({
    label: nameOfStrain(names, strain),
    colour: `var(--${strain})`,
    mark: <StrainMark strain={strain} />,
    read: (view) => casesOf(view, strain),
  }));
}

const summary: GameSummary = {
  title: t("chart"),
  levels: levelsOf({}),
  named: (view) => ({ ...summary, levels: levelsOf(view as OutbreakView) }),
  milestones: [
    {
      label: t("chart.outbreak"),
      mark: <Zap size={14} color="var(--danger)" fill="var(--danger)" aria-hidden />,
      read: outbreaks,
    },
    {
      label: t("chart.epidemic"),
      mark: <TriangleAlert size={14} strokeWidth={2.5} aria-hidden />,
      read: epidemics,
    },
    {
      label: t("chart.cure"),
      mark: <FlaskConical size={14} strokeWidth={2.5} color="var(--good)" aria-hidden />,
      read: cures,
    },
  ],
  figures(timeline) {
    const { view } = timeline.at(-1) ?? timeline[0];
    return [
      { label: t("cures"), value: cures(view) },
      { label: t("outbreaks"), value: outbreaks(view) },
      { label: t("epidemics"), value: epidemics(view) },
      { label: t("treated"), value: treated(timeline) },
    ];
  },
};

export default summary;
