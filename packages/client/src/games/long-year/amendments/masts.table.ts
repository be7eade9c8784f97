import { Radio } from "lucide-react";
import { whyNot } from "../../../table/scene.ts";
import { cardName, who } from "../../../table/words.tsx";
import { catalogue } from "../../../ui/text/catalogue.ts";
import { buildingControl, cityOfSeat, type PieceAppearance, type YearPlugin } from "../amendment.tsx";

const t = catalogue("masts", {
  fact: "Radio mast: no rumours here or next door",
  placed: "A radio mast goes up in {{city}}.",
  removed: "The mast in {{city}} comes down.",
  build: "Build mast",
  radio: "Radio call",
  "radio.detail": "Send a city card to anyone",
  "radio.with": "Who do you call?",
  "radio.card": "Which card do you send?",
  "radio.do": "Radio {{card}} to {{who}}",
});

export const mast: PieceAppearance = {
  shape: "structure",
  glyph: "M-3.5 7 0-2.5 3.5 7M-2.2 4h4.4M-3.5-6q-3 3.5 0 7M3.5-6q3 3.5 0 7",
  fact: t("fact"),
  placed: (words) => t("placed", words),
  removed: (words) => t("removed", words),
};

export default {
  tokens: { mast },
  commands: {
    "build-mast": buildingControl({ name: "build-mast", label: t("build"), token: mast }),
    radio: {
      label: t("radio"),
      icon: Radio,
      questions: { with: t("radio.with"), card: t("radio.card") },
      describe: (command, scene) =>
        t("radio.do", { card: cardName(scene, command.card), who: who(scene, command.with) }),
      button(commands, scene, seat) {
        const city = cityOfSeat(scene, seat);
        const reason = whyNot(scene, seat, { do: "radio", card: city, with: seat === 0 ? 1 : 0 });
        return { detail: t("radio.detail"), commands, asks: true, reason };
      },
    },
  },
} satisfies YearPlugin;
