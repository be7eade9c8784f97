import { MessageCircleQuestionMark } from "lucide-react";
import { cityName } from "../../../table/words.tsx";
import { catalogue } from "../../../ui/text/catalogue.ts";
import { buttonFor } from "../play/buttons.ts";
import { type GhostPlugin, whereIs } from "../plugin.ts";

const t = catalogue("forgeries", {
  enquire: "Enquire",
  detail: "Is it this city?",
  do: "Enquire in {{city}}",
});

export default {
  commands: {
    enquire: {
      label: t("enquire"),
      icon: MessageCircleQuestionMark,
      describe: (_command, scene, seat) => t("do", { city: cityName(scene, whereIs(scene, seat)) }),
      button: (commands, scene, seat) =>
        buttonFor(scene, seat, { do: "enquire" }, { detail: t("detail"), commands }),
    },
  },
} satisfies GhostPlugin;
