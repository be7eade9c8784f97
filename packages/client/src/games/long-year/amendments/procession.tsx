/** The Lantern Walk as both editions draw it. */
import { pathOf } from "../../../table/map/routes.ts";
import { catalogue } from "../../../ui/text/catalogue.ts";
import type { LineAppearance, PieceAppearance } from "../amendment.tsx";
import { Arrowhead } from "./arrowhead.tsx";

const t = catalogue("procession", {
  placed: "The crowd gathers in {{city}}.",
  moved: "The crowd walks from {{from}} to {{city}}.",
  next: "The procession goes on to {{other}}",
});

export const crowd: Omit<PieceAppearance, "fact"> = {
  shape: "task",
  glyph:
    "M0-2a2 2 0 1 1 .1 0M-3.5 6q0-6 3.5-6t3.5 6M-5-1a1.3 1.3 0 1 1 .1 0M5-1a1.3 1.3 0 1 1 .1 0M-7 4q0-3 2-3M7 4q0-3-2-3",
  tone: "caution",
  placed: (words) => t("placed", words),
  moved: (words) => t("moved", words),
};

export const procession: LineAppearance = {
  draw: (strokes) => (
    <>
      <path d={pathOf(strokes)} stroke="#f2c14e" strokeOpacity={0.4} strokeWidth={9} />
      <g stroke="var(--caution)" strokeWidth={2}>
        <Arrowhead strokes={strokes} />
      </g>
    </>
  ),
  fact: (other, isStart) => (isStart ? t("next", { other }) : undefined),
};
