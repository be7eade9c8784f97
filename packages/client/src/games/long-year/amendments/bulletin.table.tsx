import type { CityId } from "@feverline/rules/engine/vocabulary";
import { around } from "@feverline/rules/long-year/nearness";
import { hasPiece, sitesOf } from "@feverline/rules/long-year/pieces";
import { Radio } from "lucide-react";
import { catalogue } from "../../../ui/text/catalogue.ts";
import { groundOf, type YearPlugin, type YearTable } from "../amendment.tsx";
import { annalsFrom } from "../annals.ts";
import { mast } from "./masts.table.ts";

const t = catalogue("bulletin", {
  fact: "Radio mast: outbreaks raise no panic here or next door",
  heard: "Hears the bulletin: outbreaks raise no panic",
  "annal.mast-kept": "The mast in {{city}} was kept, as {{about}}.",
});

function listeners(scene: YearTable): CityId[] {
  return sitesOf(scene.view, "mast").flatMap((city) => around(groundOf(scene), city));
}

export default {
  tokens: { mast: { ...mast, fact: t("fact"), placed: undefined, origin: "mast-kept" } },
  annals: annalsFrom(t, ["mast-kept"]),
  cityFacts: (city, scene) =>
    listeners(scene).includes(city) && !hasPiece(scene.view, "mast", city)
      ? [{ text: t("heard"), mark: <Radio size={15} aria-hidden />, routine: true }]
      : [],
} satisfies YearPlugin;
