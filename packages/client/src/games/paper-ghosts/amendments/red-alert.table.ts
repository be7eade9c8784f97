import { PhoneCall } from "lucide-react";
import { catalogue } from "../../../ui/text/catalogue.ts";
import { cardButton, spending } from "../play/buttons.ts";
import type { GhostPlugin } from "../plugin.ts";

const t = catalogue("red-alert", {
  talk: "Talk down",
  detail: "Removes an incident",
  card: "Which card do you spend?",
});

export default {
  commands: {
    "talk-down": {
      label: t("talk"),
      icon: PhoneCall,
      questions: { card: t("card") },
      describe: ({ card }, scene) => spending(scene, t("talk"), [card]),
      button: (commands, scene, seat) =>
        cardButton(scene, seat, { do: "talk-down" }, { detail: t("detail"), commands }),
    },
  },
} satisfies GhostPlugin;
