import { catalogue } from "../../../ui/text/catalogue.ts";
import { type PieceAppearance, pieceActionControl, type YearPlugin } from "../amendment.tsx";

const t = catalogue("vigils", {
  fact: "Vigil: its infection card brings two cases",
  placed: "{{city}} keeps a vigil.",
  removed: "{{who}} sits the night out in {{city}}, and the vigil ends.",
  join: "Join vigil",
  "join.detail": "Brings it to an end",
});

const vigil: PieceAppearance = {
  shape: "trouble",
  glyph: "M-2.5 6V0h5v6M-5.5 6h11M0-2.5q-3.2-1.5 0-5 3.2 3.5 0 5",
  fact: t("fact"),
  tone: "danger",
  deeds: ["join-vigil"],
  placed: (words) => t("placed", words),
  removed: (words) => t("removed", words),
};

const control = { name: "join-vigil", label: t("join"), token: vigil } as const;

export default {
  tokens: { vigil },
  commands: { "join-vigil": pieceActionControl(control, t("join.detail")) },
} satisfies YearPlugin;
