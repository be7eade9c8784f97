import { pathOf, pointOn } from "../../../table/map/routes.ts";
import { catalogue } from "../../../ui/text/catalogue.ts";
import {
  type LineAppearance,
  type PieceAppearance,
  pieceActionControl,
  type YearPlugin,
} from "../amendment.tsx";
import { annalsFrom } from "../annals.ts";

const t = catalogue("monsoon", {
  fact: "Stranded people: they need a lab or a clinic",
  removed: "{{who}} reaches the stranded in {{city}}.",
  closed: "The route to {{other}} is closed",
  river: "A river route leads to {{other}}",
  aboard: "Take aboard",
  "aboard.detail": "No flights until they land",
  cargo_one: "Carries evacuees: cannot fly",
  cargo_other: "Carries {{count}} groups of evacuees: cannot fly",
  loaded: "{{who}} takes evacuees aboard.",
  delivered: "{{who}} brings the evacuees to shelter.",
  camp: "Hill camp: no clinic, helper or volunteer works here until it trusts you",
  "camp.placed": "The people of {{city}} go up the hill.",
  "camp.removed": "The people of {{city}} come down from the hill.",
  "annal.landed": "The stranded people of {{city}} were brought to shelter.",
  "annal.landed.who": "{{name}} brought them.",
  "annal.left-behind": "The stranded people of {{city}} were never reached.",
  "annal.left-behind.who": "{{name}} was the nearest.",
  "annal.river-kept": "The river between {{city}} and {{other}} was used, and stayed open.",
  "annal.river-kept.who": "{{name}} went first.",
});

const stranded: PieceAppearance = {
  shape: "task",
  glyph: "M0-2.5a2 2 0 1 1 .1 0M0-2.5v5M-4.5-4 0 0l4.5-4M-7 4.5q1.7-2 3.5 0t3.5 0 3.5 0 3.5 0",
  fact: t("fact"),
  tone: "caution",
  deeds: ["take-aboard", "evacuated"],
  // Those who were never reached leave the roofs by themselves.
  removed: (words) => (words.who ? t("removed", words) : undefined),
};

const camp: PieceAppearance = {
  shape: "trouble",
  glyph: "M-7 5.5Q0 1 7 5.5M-4.5 3.5 0-5.5l4.5 9M0 3V-.5",
  fact: t("camp"),
  tone: "danger",
  origin: "left-behind",
  placed: (words) => t("camp.placed", words),
  removed: (words) => t("camp.removed", words),
};

const closed: LineAppearance = {
  draw: (strokes) => (
    <>
      <path d={pathOf(strokes)} stroke="var(--sea)" strokeWidth={4} />
      <path d={pathOf(strokes)} stroke="var(--danger)" strokeWidth={1.3} strokeDasharray="2 5" />
      {strokes.map((stroke) => {
        const { x, y } = pointOn(stroke, 0.5);
        return (
          <path key={x} d={`M${x - 5} ${y - 5}l10 10m0-10l-10 10`} stroke="var(--danger)" strokeWidth={3} />
        );
      })}
    </>
  ),
  fact: (other) => t("closed", { other }),
};

const river: LineAppearance = {
  draw: (strokes) => (
    <>
      <path d={pathOf(strokes)} stroke="var(--focus)" strokeWidth={5} />
      <path d={pathOf(strokes)} stroke="var(--sea)" strokeWidth={2} />
    </>
  ),
  fact: (other) => t("river", { other }),
  origin: "river-kept",
};

const control = { name: "take-aboard", label: t("aboard"), token: stranded } as const;

export default {
  tokens: { stranded, "hill-camp": camp },
  annals: annalsFrom(t, ["landed", "left-behind", "river-kept"]),
  lines: { closed, river },
  cargo: {
    evacuees: {
      shape: stranded.shape,
      glyph: stranded.glyph,
      fact: (loads) => t("cargo", { count: loads.length }),
      told: (change, who) => t(change === "loaded" ? "loaded" : "delivered", { who }),
    },
  },
  commands: { "take-aboard": pieceActionControl(control, t("aboard.detail")) },
} satisfies YearPlugin;
