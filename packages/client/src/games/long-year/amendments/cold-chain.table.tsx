import { catalogue } from "../../../ui/text/catalogue.ts";
import {
  type CargoAppearance,
  type PieceAppearance,
  pieceActionControl,
  type YearPlugin,
} from "../amendment.tsx";
import { annalsFrom } from "../annals.ts";

const t = catalogue("cold-chain", {
  fact: "Depot: its region's cure waits for doses here",
  removed: "The depot in {{city}} is stocked.",
  cause: "the delivery",
  load: "Load doses",
  "load.detail": "They spoil away from labs and clinics",
  deliver: "Deliver doses",
  "deliver.detail": "Clears this city and those next to it",
  cargo_one: "Carries doses: they spoil unless this turn ends at a lab or a clinic",
  cargo_other: "Carries doses: good for {{count}} turns",
  loaded: "{{who}} packs a box of doses.",
  delivered: "{{who}} delivers the doses, still cold.",
  spoiled: "The doses that {{who}} carried have spoiled.",
  "annal.delivered": "A box of doses reached {{city}}, still cold.",
  "annal.delivered.who": "{{name}} brought it.",
  "annal.spoiled": "A box of doses spoiled in {{city}}.",
  "annal.spoiled.who": "{{name}} was carrying it.",
});

const depot: PieceAppearance = {
  shape: "task",
  glyph: "M-6 5.5v-8l6-3.5 6 3.5v8ZM-2.5 5.5V0h5v5.5",
  fact: t("fact"),
  tone: "caution",
  deeds: ["deliver-doses"],
  removed: (words) => t("removed", words),
};

const doses: CargoAppearance = {
  shape: "help",
  glyph: "M-3.5-6h7M-2-6v2.5l-1.5 1.5v7.5h7V-2L2-3.5V-6M-3.5 1h7",
  fact: ([box]) => t("cargo", { count: box?.turnsLeft ?? 0 }),
  told: (change, who) => t(change, { who }),
};

const delivery = { name: "deliver-doses", label: t("deliver"), token: depot } as const;

export default {
  tokens: { depot },
  cargo: { doses },
  annals: annalsFrom(t, ["delivered", "spoiled"]),
  causes: { "cold-chain": t("cause") },
  commands: {
    "deliver-doses": pieceActionControl(delivery, t("deliver.detail")),
    "load-doses": pieceActionControl(
      { name: "load-doses", label: t("load"), token: doses },
      t("load.detail"),
    ),
  },
} satisfies YearPlugin;
