import { catalogue } from "../../../ui/text/catalogue.ts";
import { type PieceAppearance, pieceActionControl, type YearPlugin } from "../amendment.tsx";

const t = catalogue("beacons", {
  unlit: "Beacon: can be lit once the city has no cases",
  placed: "A beacon is built in {{city}}.",
  lit: "Lit beacon: no new cases",
  "lit.placed": "{{who}} lights the beacon in {{city}}.",
  cause: "the beacon",
  light: "Light beacon",
  "light.detail": "Keeps this city clear",
});

const BRAZIER = "M-5 0H5L3 3h-6ZM-2 3l-1.5 3.5M2 3l1.5 3.5";

const beacon: PieceAppearance = {
  shape: "task",
  glyph: `${BRAZIER}M-3 0l5-5M3 0l-5-5`,
  fact: t("unlit"),
  tone: "caution",
  deeds: ["light-beacon"],
  placed: (words) => t("placed", words),
};

const lit: PieceAppearance = {
  shape: "help",
  glyph: `${BRAZIER}M-2.5 0q-2-3 2.5-7.5Q4.5-3 2.5 0`,
  fact: t("lit"),
  tone: "good",
  placed: (words) => t("lit.placed", words),
};

const control = { name: "light-beacon", label: t("light"), token: beacon } as const;

export default {
  tokens: { beacon, "lit-beacon": lit },
  causes: { beacons: t("cause") },
  underlay: ({ view }, chart) =>
    chart.places
      .filter(({ id }) => view.pieces["lit-beacon"]?.includes(id))
      .map(({ id, x, y }) => (
        <g key={id} fill="#f2c14e" fillOpacity={0.22}>
          <circle cx={x} cy={y} r={56} />
          <circle cx={x} cy={y} r={36} />
        </g>
      )),
  commands: { "light-beacon": pieceActionControl(control, t("light.detail")) },
} satisfies YearPlugin;
