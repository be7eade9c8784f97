import { pathOf } from "../../../table/map/routes.ts";
import { catalogue } from "../../../ui/text/catalogue.ts";
import { type PieceAppearance, pieceActionControl, type YearPlugin } from "../amendment.tsx";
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
});

const flock: PieceAppearance = {
  shape: "task",
  glyph: "M-7-2q3-3.5 4.5 1Q-1-5.5 2-2M-2 3.5q3-3.5 4.5 1Q4 0 7 3.5",
  fact: t("fact"),
  tone: "caution",
  deeds: ["net-flock"],
  placed: (words) => t("placed", words),
  removed: (words) => t("removed", words),
  moved: (words) => t("moved", words),
};

export default {
  tokens: { flock },
  lines: {
    flyway: {
      draw: (strokes) => (
        <g stroke="var(--caution)" strokeWidth={2.6}>
          <path d={pathOf(strokes)} strokeDasharray="0.1 7" />
          <Arrowhead strokes={strokes} />
        </g>
      ),
      fact: (other, isStart) => t(isStart ? "leaves" : "arrives", { other }),
    },
  },
  commands: {
    "net-flock": pieceActionControl({ name: "net-flock", label: t("net"), token: flock }, t("net.detail")),
  },
} satisfies YearPlugin;
