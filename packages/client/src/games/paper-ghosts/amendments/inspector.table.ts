import { Footprints } from "lucide-react";
import { cityName } from "../../../table/words.tsx";
import { catalogue } from "../../../ui/text/catalogue.ts";
import { cardButton } from "../play/buttons.ts";
import type { GhostPlugin } from "../plugin.ts";

const t = catalogue("inspector", {
  fact: "The Inspector: two more surveillance here",
  placed: "The Inspector sets out from {{city}}.",
  moved: "The Inspector arrives in {{city}}.",
  mislead: "Mislead",
  detail: "Spends a city card",
  card: "Where do you send the Inspector? You spend that card.",
  do: "Send the Inspector to {{city}}, spending its card",
});

export default {
  tokens: {
    inspector: {
      icon: Footprints,
      tone: "danger",
      fact: t("fact"),
      placed: (city) => t("placed", { city }),
      moved: (city) => t("moved", { city }),
    },
  },
  commands: {
    mislead: {
      label: t("mislead"),
      icon: Footprints,
      questions: { card: t("card") },
      describe: ({ card }, scene) => t("do", { city: cityName(scene, card) }),
      button: (commands, scene, seat) =>
        cardButton(scene, seat, { do: "mislead" }, { detail: t("detail"), commands }),
    },
  },
} satisfies GhostPlugin;
