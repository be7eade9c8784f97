import { homeOf } from "@feverline/rules/long-year/goals";
import { HOME_CITIES } from "@feverline/rules/long-year/home-cities";
import { hasPiece, sitesOf } from "@feverline/rules/long-year/pieces";
import type { Objective } from "../../../table/campaign/campaign-ui.ts";
import { cityName } from "../../../table/words.tsx";
import { catalogue } from "../../../ui/text/catalogue.ts";
import { groundOf, type PieceAppearance, type YearPlugin, type YearTable } from "../amendment.tsx";
import { Rings } from "../marks/rings.tsx";
import { TokenMark } from "../marks/token.tsx";

const t = catalogue("last-round", {
  fact: "Hearth: waits for the character whose home this is to end their actions here",
  removed: "The hearth in {{city}} waits no longer.",
  expected: "Expected home in {{city}}",
  left_one: "1 home to go",
  left_other: "{{count}} homes to go",
  meet: "Meet in {{city}}",
});

const hearth: PieceAppearance = {
  shape: "task",
  glyph: "M-6 6V-1l6-5 6 5v7ZM0 4q-3.5-1.5 0-5.5Q3.5 2.5 0 4",
  fact: t("fact"),
  tone: "caution",
  removed: (words) => t("removed", words),
};

function standing(scene: YearTable): Partial<Objective> {
  const cities = sitesOf(scene.view, "hearth");
  if (cities.length > 0) {
    const leads = cities.map((city) => ({ city }));
    return { progress: undefined, note: t("left", { count: cities.length }), cities, leads };
  }
  const home = homeOf(groundOf(scene));
  return { note: t("meet", { city: cityName(scene, home) }), cities: [home] };
}

export default {
  tokens: { hearth },
  underlay: (scene, chart) => <Rings chart={chart} cities={standing(scene).cities ?? []} kind="wanted" />,
  seatFacts(seat, scene) {
    const city = HOME_CITIES[scene.view.seats[seat]?.character ?? ""];
    if (city === undefined || !hasPiece(scene.view, "hearth", city)) return [];
    return [
      { text: t("expected", { city: cityName(scene, city) }), mark: <TokenMark appearance={hearth} /> },
    ];
  },
  standing: ({ kind }, scene) => (kind === "reunion" ? standing(scene) : undefined),
} satisfies YearPlugin;
