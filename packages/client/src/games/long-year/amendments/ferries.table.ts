import { Ship } from "lucide-react";
import { describeJourney } from "../../../table/common/commands.ts";
import { catalogue } from "../../../ui/text/catalogue.ts";
import type { YearPlugin } from "../amendment.tsx";

const t = catalogue("ferries", { fact: "Pier: one action to any other pier", ferry: "Ferry" });

export default {
  tokens: {
    pier: {
      shape: "structure",
      glyph: "M0-3.5v10M-3-1h6M-6 2q1 4.5 6 4.5T6 2M0-3.5a1.7 1.7 0 1 1 .1 0",
      fact: t("fact"),
    },
  },
  commands: {
    ferry: {
      label: t("ferry"),
      icon: Ship,
      travel: { flown: true },
      describe: (command, scene, seat) => describeJourney(scene, seat, t("ferry"), command),
    },
  },
} satisfies YearPlugin;
