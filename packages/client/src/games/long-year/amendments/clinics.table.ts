import { catalogue } from "../../../ui/text/catalogue.ts";
import { buildingControl, type PieceAppearance, type YearPlugin } from "../amendment.tsx";

const t = catalogue("clinics", {
  fact: "Clinic: removes a case after every action phase",
  placed: "A clinic opens in {{city}}.",
  removed: "The clinic in {{city}} packs up.",
  cause: "the clinic",
  build: "Build clinic",
});

const clinic: PieceAppearance = {
  shape: "structure",
  glyph: "M-6 6V-1.5L0-6.5l6 5V6ZM0-1v5M-2.5 1.5h5",
  fact: t("fact"),
  placed: (words) => t("placed", words),
  removed: (words) => t("removed", words),
};

export default {
  tokens: { clinic },
  causes: { clinics: t("cause") },
  commands: { "build-clinic": buildingControl({ name: "build-clinic", label: t("build"), token: clinic }) },
} satisfies YearPlugin;
