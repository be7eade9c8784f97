import type { Command } from "@feverline/rules/engine/vocabulary";
import { Ghost } from "lucide-react";
import { cityName } from "../../../table/words.tsx";
import { catalogue } from "../../../ui/text/catalogue.ts";
import { cardSetButton, spending } from "../play/buttons.ts";
import { type GhostPlugin, whereIs } from "../plugin.ts";

const t = catalogue("own-ghost", {
  fact: "Your ghost: an active team for acquiring, until the next escalation",
  placed: "Your ghost takes rooms in {{city}}.",
  removed: "Nobody in {{city}} remembers your ghost.",
  write: "Write ghost",
  detail: "3 cards of a region",
  lacking: "Needs three city cards of one region.",
  city: "Where does your ghost live?",
  do: "Write the ghost into {{city}}",
});

export default {
  tokens: {
    ghost: {
      icon: Ghost,
      tone: "good",
      fact: t("fact"),
      placed: (city) => t("placed", { city }),
      removed: (city) => t("removed", { city }),
    },
  },
  commands: {
    "write-ghost": {
      label: t("write"),
      icon: Ghost,
      questions: { city: t("city") },
      describe: ({ city, cards }, scene) => spending(scene, t("do", { city: cityName(scene, city) }), cards),
      button(commands, scene, seat) {
        const attempt: Command = { do: "write-ghost", city: whereIs(scene, seat), cards: [] };
        return cardSetButton(scene, seat, attempt, { detail: t("detail"), commands, lacking: t("lacking") });
      },
    },
  },
} satisfies GhostPlugin;
