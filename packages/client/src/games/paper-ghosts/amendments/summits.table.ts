import { AFFILIATION_NAMES } from "@feverline/rules/paper-ghosts/map";
import { affiliationOf } from "@feverline/rules/paper-ghosts/state";
import { Handshake } from "lucide-react";
import { ground } from "../../../table/scene.ts";
import { cityName } from "../../../table/words.tsx";
import { catalogue } from "../../../ui/text/catalogue.ts";
import { cardSetButton, spending } from "../play/buttons.ts";
import { type GhostPlugin, whereIs } from "../plugin.ts";

const t = catalogue("summits", {
  fact: "This game's summit was held here",
  convene: "Convene",
  detail: "Changes this city's side",
  lacking: "Needs three city cards of one side that is not this city's.",
  do: "Make {{city}} {{side}}",
  headline: "Summit",
  changed: "{{city}} was {{from}}, and is now {{to}}.",
});

export default {
  tokens: { summit: { icon: Handshake, tone: "good", fact: t("fact") } },
  commands: {
    convene: {
      label: t("convene"),
      icon: Handshake,
      describe({ cards }, scene, seat) {
        const city = whereIs(scene, seat);
        const side = AFFILIATION_NAMES[affiliationOf(ground(scene), cards[0] ?? city)];
        return spending(scene, t("do", { city: cityName(scene, city), side }), cards);
      },
      button: (commands, scene, seat) =>
        cardSetButton(
          scene,
          seat,
          { do: "convene", cards: [] },
          { detail: t("detail"), commands, lacking: t("lacking") },
        ),
    },
  },
  events: {
    "sides-changed": ({ city, from, to }, scene) => ({
      text: t("changed", {
        city: cityName(scene, city),
        from: AFFILIATION_NAMES[from],
        to: AFFILIATION_NAMES[to],
      }),
      headline: t("headline"),
      tone: "good",
      city,
      sound: "stamp",
      pauseMs: 2200,
      apply: (view) => ({ ...view, affiliations: { ...view.affiliations, [city]: to } }),
    }),
  },
} satisfies GhostPlugin;
