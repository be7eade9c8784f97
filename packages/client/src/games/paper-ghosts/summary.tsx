import type { View } from "@feverline/rules/engine/state";
import { boardOf } from "@feverline/rules/map/board";
import { AFFILIATION_NAMES, AFFILIATIONS, type Affiliation } from "@feverline/rules/paper-ghosts/map";
import { type GhostView, totalOf } from "@feverline/rules/paper-ghosts/state";
import { Crosshair, Siren } from "lucide-react";
import type { GameSummary } from "../../screens/manifest/summary.ts";
import { catalogue } from "../../ui/text/catalogue.ts";
import { Incident, Inline, SideMark } from "./map/symbols.tsx";

const t = catalogue("ghosts-summary", {
  chart: "Agents abroad, turn by turn",
  cities: "{{side}} cities",
  incident: "Incident",
  escalation: "Escalation",
  objective: "Objective complete",
  objectives: "Objectives complete",
  incidents: "Incidents",
  escalations: "Escalations",
  cover: "Cover lost",
});

const incidents = (view: View): number => totalOf((view as GhostView).incidents);
const escalations = (view: View): number => (view as GhostView).escalations;

function completed(view: View): number {
  return (view as GhostView).objectives.filter(({ status }) => status === "complete").length;
}

function agentsIn(view: GhostView, side: Affiliation): number {
  const sideOf = (city: string): Affiliation | undefined =>
    view.affiliations[city] ?? boardOf(view).byId.get(city)?.affiliation;
  return Object.entries(view.agents).reduce(
    (sum, [city, count]) => sum + (sideOf(city) === side ? count : 0),
    0,
  );
}

const summary: GameSummary = {
  title: t("chart"),
  levels: AFFILIATIONS.map((side) => ({
    label: t("cities", { side: AFFILIATION_NAMES[side] }),
    colour: `var(--${side})`,
    mark: <SideMark side={side} size={14} />,
    read: (view) => agentsIn(view as GhostView, side),
  })),
  milestones: [
    {
      label: t("incident"),
      mark: (
        <Inline size={14}>
          <Incident />
        </Inline>
      ),
      read: incidents,
    },
    { label: t("escalation"), mark: <Siren size={14} strokeWidth={2.5} aria-hidden />, read: escalations },
    {
      label: t("objective"),
      mark: <Crosshair size={14} strokeWidth={2.5} color="var(--good)" aria-hidden />,
      read: completed,
    },
  ],
  figures(timeline) {
    const { view } = timeline.at(-1) ?? timeline[0];
    const scratches = timeline
      .flatMap(({ events }) => events)
      .filter(({ type }) => type === "cover-revealed");
    return [
      { label: t("objectives"), value: completed(view) },
      { label: t("incidents"), value: incidents(view) },
      { label: t("escalations"), value: escalations(view) },
      { label: t("cover"), value: scratches.length },
    ];
  },
};

export default summary;
