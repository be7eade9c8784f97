import type { CityId } from "@feverline/rules/engine/vocabulary";
import { HOME_CITIES } from "@feverline/rules/long-year/home-cities";
import { nameOf } from "@feverline/rules/map/board";
import { Armchair, House } from "lucide-react";
import { originsOf, rosterName } from "../../../table/campaign/annals.ts";
import type { Fact } from "../../../table/plugin/plugin.ts";
import { cityName } from "../../../table/words.tsx";
import { catalogue } from "../../../ui/text/catalogue.ts";
import type { Year, YearPlugin, YearTable } from "../amendment.tsx";
import { annalsFrom } from "../annals.ts";
import { traitFace } from "../marks/traits.tsx";
import { trustEarned, trustMarks } from "../marks/trust.tsx";

const t = catalogue("homes", {
  home: "Home: {{city}}",
  "home.of": "Home of {{name}}",
  retired: "Retired to {{city}}",
  "scar.lead":
    "It happened in {{city}}. Pick the one that they take from it. A third scar retires a character.",
  "fits.tremor": "It was at a lab or a clinic",
  "fits.heavy-heart": "It was one outbreak among many",
  "fits.crowd-shy": "The city was in deep panic",
  "fits.known-face": "It shut the city's airport",
  "fits.sleepless": "The next town was about to go too",
  fits: "Any outbreak can leave this",
  "annal.scarred": "An outbreak in {{city}} left a scar: {{trait}}.",
  "annal.scarred.who": "{{name}} was caught in it.",
  "annal.retired": "An outbreak in {{city}} was one too many.",
  "annal.retired.who": "{{name}} retired.",
  "annal.trusted": "{{city}} came to trust the team.",
  "annal.trusted.who": "It was thanks to {{name}}.",
});

const HOUSE = <House size={15} aria-hidden />;

function characterFacts(character: string, year: Year): Fact[] {
  const home = HOME_CITIES[character];
  if (home === undefined) return [];
  const city = nameOf(year.board, home);
  const origins = originsOf(year, { kinds: ["retired"], character });
  return origins.length > 0
    ? [{ text: t("retired", { city }), mark: <Armchair size={15} aria-hidden />, origins }]
    : [{ text: t("home", { city }), mark: HOUSE }];
}

function cityFacts(city: CityId, { view }: YearTable): Fact[] {
  return view.seats.flatMap(({ character }) =>
    character !== null && HOME_CITIES[character] === city
      ? { text: t("home.of", { name: rosterName(view, character) }), mark: HOUSE, routine: true }
      : [],
  );
}

export default {
  annals: annalsFrom(t, ["scarred", "retired", "trusted"]),
  lasting: { ...trustMarks, characterFacts },
  cityFacts,
  events: { "trust-earned": trustEarned },
  topics: {
    scar: {
      lead: ({ about }, scene) => t("scar.lead", { city: cityName(scene, String(about?.city)) }),
      face({ id }, _question, { view }) {
        const why = `fits.${id}`;
        return { ...traitFace(view, id), subtitle: t(t.has(why) ? why : "fits") };
      },
    },
  },
} satisfies YearPlugin;
