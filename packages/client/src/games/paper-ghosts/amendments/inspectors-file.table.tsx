import type { CityId } from "@feverline/rules/engine/vocabulary";
import { MEETINGS_TO_LEARN, nextStop } from "@feverline/rules/paper-ghosts/amendments/inspectors-file";
import { sitesOf } from "@feverline/rules/paper-ghosts/pieces";
import { countAt, identityOf } from "@feverline/rules/paper-ghosts/state";
import { Footprints } from "lucide-react";
import { ground } from "../../../table/scene.ts";
import { catalogue } from "../../../ui/text/catalogue.ts";
import { isolated } from "../../../ui/text/names.ts";
import { lineBetween } from "../inquiry/art.tsx";
import { withInquiry } from "../inquiry/shown.ts";
import { aliasFacts, type GhostPlugin, type GhostTable, yearOf } from "../plugin.ts";
import inspector from "./inspector.table.ts";

const t = catalogue("inspectors-file", {
  next: "As things stand, the Inspector walks here after this turn",
  met: "Met once by the Inspector",
  learned: "Learned by the Inspector: no safehouse hides it",
  "told.met": "The Inspector meets {{name}}. Next time he will remember the face.",
  "told.learned": "The Inspector meets {{name}} again, and has learned that alias for good.",
  "headline.learned": "Recognised",
  "lure.ready": "He walks in next",
});

const MARK = <Footprints size={14} aria-hidden />;

function walks(scene: GhostTable): { from: CityId; to: CityId }[] {
  if (scene.view.result) return [];
  return sitesOf(scene.view, "inspector")
    .map((from) => ({ from, to: nextStop(ground(scene), from) }))
    .filter(({ from, to }) => from !== to);
}

export default {
  ...inspector,
  underlay: (scene, chart) =>
    walks(scene).map(({ from, to }) => (
      <path key={from} className="footsteps" d={lineBetween(chart, from, to)} />
    )),
  cityFacts: (city, scene) =>
    walks(scene).some(({ to }) => to === city) ? [{ text: t("next"), mark: MARK, tone: "caution" }] : [],
  seatFacts(seat, scene) {
    const { alias } = identityOf(scene.view, seat);
    return alias ? aliasFacts(yearOf(scene), alias).map((fact) => ({ ...fact, minor: true })) : [];
  },
  tasks: {
    lure: {
      standing: ({ cities }, scene) =>
        walks(scene).some(({ to }) => cities.includes(to)) ? { note: t("lure.ready"), tone: "good" } : {},
    },
  },
  events: {
    "inspector-met"({ seat, alias, name, meetings }, { view }) {
      const hasLearned = meetings >= MEETINGS_TO_LEARN;
      return {
        text: t(hasLearned ? "told.learned" : "told.met", { name: isolated(name) }),
        headline: hasLearned ? t("headline.learned") : undefined,
        mark: MARK,
        tone: hasLearned ? "danger" : "caution",
        city: view.seats[seat]?.city,
        sound: "stamp",
        pauseMs: 2000,
        apply: withInquiry((inquiry) => ({ meetings: { ...inquiry.meetings, [alias]: meetings } })),
      };
    },
  },
  lasting: {
    aliasFacts({ id }, { campaign, marks }) {
      const meetings = countAt(marks.inquiry.meetings, id);
      const isOnDuty = campaign?.amendments.some((page) => page.id === "inspectors-file" && page.inForce);
      if (meetings === 0 || !isOnDuty) return [];
      const hasLearned = meetings >= MEETINGS_TO_LEARN;
      return [
        { text: t(hasLearned ? "learned" : "met"), mark: MARK, tone: hasLearned ? "danger" : "caution" },
      ];
    },
  },
} satisfies GhostPlugin;
