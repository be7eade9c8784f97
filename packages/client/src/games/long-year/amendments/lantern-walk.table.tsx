import type { CityId } from "@feverline/rules/engine/vocabulary";
import { CASES_UNFOLLOWED, FORK, nextStop } from "@feverline/rules/long-year/amendments/lantern-walk";
import { sitesOf } from "@feverline/rules/long-year/pieces";
import type { Objective } from "../../../table/campaign/campaign-ui.ts";
import { pathOf } from "../../../table/map/routes.ts";
import { cityName } from "../../../table/words.tsx";
import { catalogue } from "../../../ui/text/catalogue.ts";
import {
  groundOf,
  headlineAt,
  type PieceAppearance,
  type YearPlugin,
  type YearTable,
} from "../amendment.tsx";
import { annalsFrom } from "../annals.ts";
import { Rings } from "../marks/rings.tsx";
import { Arrowhead } from "./arrowhead.tsx";
import { crowd, procession } from "./procession.tsx";

const t = catalogue("lantern-walk", {
  fact: "The crowd: if it leaves a city with cases and no pawn, it takes one to the next",
  "far.fact_one": "The other half: brings 1 case to each city that it reaches",
  "far.fact_other": "The other half: brings {{count}} cases to each city that it reaches",
  "far.placed": "The crowd divides in {{city}}.",
  "far.moved": "The other half walks from {{from}} to {{city}}.",
  "far.next": "The other half's road goes on to {{other}}",
  end: "The end of the Walk: meet the crowd by ending your actions here, with no cases",
  away_one: "{{city}} in 1 turn",
  away_other: "{{city}} in {{count}} turns",
  waiting: "Waiting in {{city}}",
  met: "The crowd is met in {{city}}, and the lanterns go on the water.",
  headline: "At the water",
  "annal.crowd-met": "The Lantern Walk was met at the water in {{city}}.",
  "annal.crowd-unfollowed": "Half of the Lantern Walk came to {{city}} with nobody beside it.",
  "annal.crowd-unfollowed.who": "{{name}} was the nearest.",
});

const followed: PieceAppearance = { ...crowd, fact: t("fact") };

const unfollowed: PieceAppearance = {
  shape: "trouble",
  glyph: crowd.glyph,
  fact: t("far.fact", { count: CASES_UNFOLLOWED }),
  tone: "danger",
  placed: (words) => t("far.placed", words),
  moved: (words) => t("far.moved", words),
};

/** From where the crowd is to the water. It has no such road before it divides, or once it has been met. */
function roadAhead(scene: YearTable): CityId[] {
  const road = [...sitesOf(scene.view, "crowd")];
  for (const city of road) {
    const next = nextStop(groundOf(scene), "procession", city);
    if (next !== undefined) road.push(next);
  }
  return road.at(-1) === FORK ? [] : road;
}

function standing(scene: YearTable): Partial<Objective> {
  const road = roadAhead(scene);
  const end = road.at(-1);
  if (end === undefined) return {};
  const city = cityName(scene, end);
  const count = road.length - 1;
  return count > 0
    ? { note: t("away", { city, count }), cities: road }
    : { note: t("waiting", { city }), tone: "danger", cities: road };
}

export default {
  tokens: { crowd: followed, "far-crowd": unfollowed },
  lines: {
    procession,
    parting: {
      draw: (strokes) => (
        <g stroke="var(--danger)" strokeWidth={2}>
          <path d={pathOf(strokes)} strokeOpacity={0.45} strokeWidth={6} strokeDasharray="1 10" />
          <Arrowhead strokes={strokes} />
        </g>
      ),
      fact: (other, isStart) => (isStart ? t("far.next", { other }) : undefined),
    },
  },
  underlay: (scene, chart) => <Rings chart={chart} cities={roadAhead(scene).slice(-1)} kind="wanted" />,
  cityFacts: (city, scene) => (roadAhead(scene).at(-1) === city ? [{ text: t("end"), tone: "caution" }] : []),
  standing: (goal, scene) =>
    goal.kind === "deeds" && goal.deed === "crowd-met" ? standing(scene) : undefined,
  events: {
    "crowd-met": ({ city }, scene) =>
      headlineAt(city, followed, {
        text: t("met", { city: cityName(scene, city) }),
        headline: t("headline"),
        tone: "good",
        sound: "cure",
      }),
  },
  annals: annalsFrom(t, ["crowd-met", "crowd-unfollowed"]),
} satisfies YearPlugin;
