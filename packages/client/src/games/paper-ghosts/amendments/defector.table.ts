import { PersonStanding } from "lucide-react";
import { cityName } from "../../../table/words.tsx";
import { catalogue } from "../../../ui/text/catalogue.ts";
import { buttonFor } from "../play/buttons.ts";
import { type GhostPlugin, whereIs } from "../plugin.ts";

const t = catalogue("defector", {
  fact: "The defector: one more surveillance here",
  placed: "The defector is waiting in {{city}}.",
  moved: "The defector reaches {{city}}.",
  safe: "The defector is safe in {{city}}.",
  taken: "The defector is taken in {{city}}.",
  escort: "Escort",
  detail: "One route a turn",
  to: "Where do you take the defector?",
  do: "Escort the defector to {{city}}",
});

export default {
  tokens: {
    defector: {
      icon: PersonStanding,
      tone: "good",
      task: "escort",
      fact: t("fact"),
      placed: (city) => t("placed", { city }),
      moved: (city) => t("moved", { city }),
      removed: (city, by) => t(by === "escort" ? "safe" : "taken", { city }),
    },
  },
  commands: {
    escort: {
      label: t("escort"),
      icon: PersonStanding,
      questions: { to: t("to") },
      describe: ({ to }, scene) => t("do", { city: cityName(scene, to) }),
      button: (commands, scene, seat) =>
        buttonFor(
          scene,
          seat,
          { do: "escort", to: whereIs(scene, seat) },
          { detail: t("detail"), commands, asks: true },
        ),
    },
  },
} satisfies GhostPlugin;
