import { catalogue } from "../../../ui/text/catalogue.ts";
import { regionCardControl, type YearPlugin } from "../amendment.tsx";
import { annalsFrom } from "../annals.ts";
import beacons from "./beacons.table.tsx";

const t = catalogue("watch-fires", {
  unlit: "Beacon: lit with a card of this city's strain",
  cause: "the beacon",
  light: "Light beacon",
  "light.detail": "Spends one {{strain}} card",
  "light.do": "Light the beacon in {{city}}, spending {{card}}",
  "annal.beacon-lit": "A beacon was lit in {{city}}.",
  "annal.beacon-lit.who": "{{name}} brought the matches.",
});

const beacon = { ...beacons.tokens.beacon, fact: t("unlit"), deeds: ["light-fire"] };

export default {
  tokens: { ...beacons.tokens, beacon },
  causes: { ...beacons.causes, "watch-fires": t("cause") },
  underlay: beacons.underlay,
  commands: {
    "light-fire": regionCardControl(
      { name: "light-fire", label: t("light"), token: beacon },
      { detail: (words) => t("light.detail", words), deed: (words) => t("light.do", words) },
    ),
  },
  annals: annalsFrom(t, ["beacon-lit"]),
} satisfies YearPlugin;
