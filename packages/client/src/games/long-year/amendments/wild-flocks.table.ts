import { catalogue } from "../../../ui/text/catalogue.ts";
import type { YearPlugin } from "../amendment.tsx";
import { annalsFrom } from "../annals.ts";
import { flock, flyway } from "./flyways.table.tsx";

const t = catalogue("wild-flocks", {
  fact: "Wild flock: crosses its flyway at the second and fourth epidemics",
  leaves: "A flyway leads to {{other}}",
  arrives: "When the flock in {{other}} crosses, it brings one case here",
  "annal.flyway-kept": "The flock between {{city}} and {{other}} was never netted.",
});

export default {
  tokens: { flock: { ...flock, shape: "trouble", fact: t("fact"), deeds: [] } },
  lines: {
    flyway: {
      draw: flyway.draw,
      fact: (other, isStart) => t(isStart ? "leaves" : "arrives", { other }),
      origin: "flyway-kept",
    },
  },
  annals: annalsFrom(t, ["flyway-kept"]),
} satisfies YearPlugin;
