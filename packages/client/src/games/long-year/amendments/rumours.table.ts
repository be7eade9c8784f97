import { catalogue } from "../../../ui/text/catalogue.ts";
import { type PieceAppearance, pieceActionControl, type YearPlugin } from "../amendment.tsx";
import { annalsFrom } from "../annals.ts";

const t = catalogue("rumours", {
  fact: "Rumour: refuses treatment until it is answered",
  placed: "A rumour takes hold in {{city}}.",
  removed: "{{who}} lays the rumour in {{city}} to rest.",
  answer: "Answer rumour",
  "answer.detail": "Spends no card",
  "annal.rumour-unanswered": "A rumour in {{city}} was never answered.",
  "annal.rumour-unanswered.who": "{{name}} was the nearest.",
});

const rumour: PieceAppearance = {
  shape: "trouble",
  glyph: "M-6-5H6v8H0l-3.5 3.5V3H-6ZM-3-1h0M0-1h0M3-1h0",
  fact: t("fact"),
  tone: "danger",
  deeds: ["answer-rumour"],
  placed: (words) => t("placed", words),
  removed: (words) => t("removed", words),
};

const control = { name: "answer-rumour", label: t("answer"), token: rumour } as const;

export default {
  tokens: { rumour },
  commands: { "answer-rumour": pieceActionControl(control, t("answer.detail")) },
  annals: annalsFrom(t, ["rumour-unanswered"]),
} satisfies YearPlugin;
