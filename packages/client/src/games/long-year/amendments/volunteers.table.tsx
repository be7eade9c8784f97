import { cityName } from "../../../table/words.tsx";
import { catalogue } from "../../../ui/text/catalogue.ts";
import type { PieceAppearance, YearPlugin } from "../amendment.tsx";
import { TokenMark } from "../marks/token.tsx";

const t = catalogue("volunteers", {
  fact: "Volunteers: can be called to a case here or next door",
  placed: "Volunteers come forward in {{city}}.",
  moved: "The volunteers of {{from}} go to {{city}}.",
  cause: "a band of volunteers",
  muster: "Muster",
  "muster.detail": "Volunteers remove a case",
  "muster.city": "Where do they go?",
  "muster.do": "Muster volunteers to {{city}}",
  "muster.used": "Once a turn.",
  "muster.none": "No band has a case within reach.",
  "muster.spent": "You have no actions left.",
});

const volunteers: PieceAppearance = {
  shape: "help",
  glyph: "M-3 0v-5M0-1v-6M3 0v-5.5M5.5 1v-4M-3 0v2l-2.5-2.5q-1.5 1 .5 3.5t5 3q5.5 0 5.5-5",
  fact: t("fact"),
  tone: "good",
  deeds: ["muster"],
  placed: (words) => t("placed", words),
  moved: (words) => t("moved", words),
};

export default {
  tokens: { volunteers },
  causes: { volunteers: t("cause") },
  commands: {
    muster: {
      label: t("muster"),
      questions: { city: t("muster.city") },
      describe: ({ city }, scene) => t("muster.do", { city: cityName(scene, city) }),
      button(commands, { view }) {
        const idle = view.actionsLeft === 0 ? "muster.spent" : "muster.none";
        const reason = t(view.used.includes("muster") ? "muster.used" : idle);
        const mark = <TokenMark appearance={volunteers} size={22} />;
        return { detail: t("muster.detail"), mark, commands, asks: true, reason };
      },
    },
  },
} satisfies YearPlugin;
