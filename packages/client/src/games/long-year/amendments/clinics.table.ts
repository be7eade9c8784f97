import { catalogue } from "../../../ui/text/catalogue.ts";
import { buildingControl, type PieceAppearance, type YearPlugin } from "../amendment.tsx";
import { annalsFrom } from "../annals.ts";

const t = catalogue("clinics", {
  fact: "Clinic: removes a case after every action phase",
  placed: "A clinic opens in {{city}}.",
  removed: "The clinic in {{city}} packs up.",
  cause: "the clinic",
  build: "Build clinic",
  letter: "Its people have written, and want to see one of you",
  "letter.placed": "A letter comes from {{city}}.",
  "annal.complaint": "{{city}} wrote to ask whether anybody knew where it was.",
  "annal.clinic-kept": "The clinic in {{city}} was kept, as {{about}}.",
});

const clinic: PieceAppearance = {
  shape: "structure",
  glyph: "M-6 6V-1.5L0-6.5l6 5V6ZM0-1v5M-2.5 1.5h5",
  fact: t("fact"),
  origin: "clinic-kept",
  placed: (words) => t("placed", words),
  removed: (words) => t("removed", words),
};

const letter: PieceAppearance = {
  shape: "task",
  glyph: "M-6-4H6v8.5H-6ZM-6-4 0 1l6-5",
  fact: t("letter"),
  tone: "caution",
  placed: (words) => t("letter.placed", words),
};

export default {
  tokens: { clinic, letter },
  annals: annalsFrom(t, ["complaint", "clinic-kept"]),
  causes: { clinics: t("cause") },
  commands: { "build-clinic": buildingControl({ name: "build-clinic", label: t("build"), token: clinic }) },
} satisfies YearPlugin;
