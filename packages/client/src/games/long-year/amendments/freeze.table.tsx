import { pathOf } from "../../../table/map/routes.ts";
import { catalogue } from "../../../ui/text/catalogue.ts";
import { type PieceAppearance, pieceActionControl, type YearPlugin } from "../amendment.tsx";

const t = catalogue("freeze", {
  fact: "Ice: no flights, and its infection card brings two cases",
  placed: "The ice reaches {{city}}.",
  removed: "{{who}} lights the stoves in {{city}}, and the ice gives way.",
  road: "An ice road leads to {{other}}",
  light: "Light stoves",
  "light.detail": "Thaws this city",
});

const ice: PieceAppearance = {
  shape: "trouble",
  glyph: "M0-7V7M-6-3.5l12 7M-6 3.5l12-7M-2-6l2 2 2-2M-2 6l2-2 2 2",
  fact: t("fact"),
  tone: "danger",
  deeds: ["light-stoves"],
  placed: (words) => t("placed", words),
  removed: (words) => t("removed", words),
};

const control = { name: "light-stoves", label: t("light"), token: ice } as const;

export default {
  tokens: { ice },
  underlay: ({ view }, chart) =>
    chart.places
      .filter(({ id }) => view.pieces.ice?.includes(id))
      .map(({ id, x, y }) => <circle key={id} cx={x} cy={y} r={38} fill="#8fcbf0" fillOpacity={0.3} />),
  lines: {
    "ice-road": {
      draw: (strokes) => (
        <>
          <path d={pathOf(strokes)} stroke="#8fcbf0" strokeOpacity={0.7} strokeWidth={7} />
          <path d={pathOf(strokes)} stroke="var(--ink)" strokeWidth={1.3} strokeDasharray="9 4" />
        </>
      ),
      fact: (other) => t("road", { other }),
    },
  },
  commands: { "light-stoves": pieceActionControl(control, t("light.detail")) },
} satisfies YearPlugin;
