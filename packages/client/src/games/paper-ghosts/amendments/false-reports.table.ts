import { FileExclamationPoint } from "lucide-react";
import { catalogue } from "../../../ui/text/catalogue.ts";
import { buttonFor } from "../play/buttons.ts";
import type { GhostPlugin } from "../plugin.ts";

const t = catalogue("false-reports", {
  fact: "False report: its threat card adds two agents",
  placed: "A false report names {{city}}.",
  removed: "The report on {{city}} is discredited.",
  discredit: "Discredit",
  "discredit.detail": "Removes the report",
});

export default {
  tokens: {
    report: {
      icon: FileExclamationPoint,
      tone: "caution",
      fact: t("fact"),
      task: "discredit",
      placed: (city) => t("placed", { city }),
      removed: (city) => t("removed", { city }),
    },
  },
  commands: {
    discredit: {
      label: t("discredit"),
      icon: FileExclamationPoint,
      button: (commands, scene, seat) =>
        buttonFor(scene, seat, { do: "discredit" }, { detail: t("discredit.detail"), commands }),
    },
  },
} satisfies GhostPlugin;
