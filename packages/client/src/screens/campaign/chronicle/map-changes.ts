import type { CityId } from "@feverline/rules/engine/vocabulary";
import type { Fact } from "../../../table/plugin/plugin.ts";
import type { CampaignHome, HomeYear } from "../../manifest/campaign-home.ts";
import { factChanges } from "../fact-changes.ts";

export interface MapChanges {
  cities: CityId[];
  /** Each change once, with every city that it came to. */
  marks: { fact: Fact; cities: CityId[] }[];
}

export function mapChanges(home: CampaignHome, before: HomeYear, after: HomeYear): MapChanges {
  const changes: MapChanges = { cities: [], marks: [] };
  for (const city of home.board.ids.toSorted()) {
    const facts = factChanges(home.cityFacts(city, before), home.cityFacts(city, after));
    if (facts.length > 0) changes.cities.push(city);
    for (const fact of facts) {
      const same = changes.marks.find((one) => one.fact.text === fact.text);
      if (same) same.cities.push(city);
      else changes.marks.push({ fact, cities: [city] });
    }
  }
  return changes;
}
