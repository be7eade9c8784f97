import { flywaysOver } from "@feverline/rules/long-year/goals";
import { STRAINS } from "@feverline/rules/outbreak/strains";
import type { Objective } from "../../../table/campaign/campaign-ui.ts";
import { pathOf } from "../../../table/map/routes.ts";
import { catalogue } from "../../../ui/text/catalogue.ts";
import {
  groundOf,
  type LineAppearance,
  type PieceAppearance,
  pieceActionControl,
  type YearPlugin,
  type YearTable,
} from "../amendment.tsx";
import { annalsFrom } from "../annals.ts";
import { Arrowhead } from "./arrowhead.tsx";

const t = catalogue("flyways", {
  fact: "Flock: crosses its flyway at the next epidemic",
  placed: "A flock settles in {{city}}.",
  removed: "{{who}} nets the flock in {{city}}.",
  moved: "A flock flies from {{from}} to {{city}}.",
  leaves: "The flyway leads to {{other}}",
  arrives: "The flock in {{other}} will bring two cases here",
  net: "Net flock",
  "net.detail": "Closes its flyway",
  left_one: "1 flock to net",
  left_other: "{{count}} flocks to net",
  "annal.flock-netted": "A flock was netted in {{city}}.",
  "annal.flock-netted.who": "It was {{name}}'s net.",
});

export const flock: PieceAppearance = {
  shape: "task",
  glyph: "M-7-2q3-3.5 4.5 1Q-1-5.5 2-2M-2 3.5q3-3.5 4.5 1Q4 0 7 3.5",
  fact: t("fact"),
  tone: "caution",
  deeds: ["net-flock"],
  placed: (words) => t("placed", words),
  removed: (words) => t("removed", words),
  moved: (words) => t("moved", words),
};

export const flyway: LineAppearance = {
  draw: (strokes) => (
    <g stroke="var(--caution)" strokeWidth={2.6}>
      <path d={pathOf(strokes)} strokeDasharray="0.1 7" />
      <Arrowhead strokes={strokes} />
    </g>
  ),
  fact: (other, isStart) => t(isStart ? "leaves" : "arrives", { other }),
};

/** The flocks over the regions that are nearest to having none. */
function clearSky(scene: YearTable): Partial<Objective> {
  const skies = STRAINS.map((region) => flywaysOver(groundOf(scene), region));
  const count = Math.min(...skies.map((lines) => lines.length));
  const nearest = skies.filter((lines) => lines.length === count).flat();
  const cities = [...new Set(nearest.map(({ from }) => from))];
  return { note: t("left", { count }), cities, leads: cities.map((city) => ({ city })) };
}

export default {
  tokens: { flock },
  lines: { flyway },
  standing: ({ kind }, scene) => (kind === "clear-sky" ? clearSky(scene) : undefined),
  annals: annalsFrom(t, ["flock-netted"]),
  commands: {
    "net-flock": pieceActionControl({ name: "net-flock", label: t("net"), token: flock }, t("net.detail")),
  },
} satisfies YearPlugin;
