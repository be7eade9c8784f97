import type { CityId } from "@feverline/rules/engine/vocabulary";
import type { Fact } from "../../../table/plugin/plugin.ts";
import type { CampaignHome, HomeYear } from "../../manifest/campaign-home.ts";
import { factChanges } from "../fact-changes.ts";

export interface MapChanges {
  cities: CityId[];
  /** Each new mark once, with every city that gained it. */
  gained: { fact: Fact; cities: CityId[] }[];
  /** The cities that lost a mark and gained none. */
  cleared: CityId[];
}

export function mapChanges(home: CampaignHome, before: HomeYear, after: HomeYear): MapChanges {
  const changes: MapChanges = { cities: [], gained: [], cleared: [] };
  for (const city of home.board.ids.toSorted()) {
    const { gained, lost } = factChanges(home.cityFacts(city, before), home.cityFacts(city, after));
    if (gained.length + lost.length === 0) continue;
    changes.cities.push(city);
    if (gained.length === 0) changes.cleared.push(city);
    for (const fact of gained) {
      const same = changes.gained.find((one) => one.fact.text === fact.text);
      if (same) same.cities.push(city);
      else changes.gained.push({ fact, cities: [city] });
    }
  }
  return changes;
}
