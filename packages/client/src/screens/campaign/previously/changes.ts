import type { Fact } from "../../../table/plugin/plugin.ts";
import type { CampaignHome, HomeYear } from "../../manifest/campaign-home.ts";
import { factChanges } from "../fact-changes.ts";
import { t } from "./messages.ts";

export interface Change {
  place: string;
  facts: Fact[];
}

const MOST_MARKS = 3;

function shortened({ place, facts }: Change): Change {
  const count = facts.length - MOST_MARKS;
  return {
    place,
    facts: count > 1 ? [...facts.slice(0, MOST_MARKS), { text: t("map.others", { count }) }] : facts,
  };
}

function changeAt(place: string, then: Fact[], now: Fact[]): Change[] {
  const facts = factChanges(then, now, true);
  return facts.length > 0 ? [{ place, facts }] : [];
}

function weightOf({ facts }: Change): number {
  return facts.length + facts.filter(({ tone }) => tone === "danger").length;
}

/** The places whose lasting marks differ between two moments of the year, the most changed first. */
export function changesBetween(home: CampaignHome, then: HomeYear, now: HomeYear): Change[] {
  const cities = home.board.ids.flatMap((city) =>
    changeAt(home.board.byId.get(city)?.name ?? city, home.cityFacts(city, then), home.cityFacts(city, now)),
  );
  return [
    ...changeAt(t("map.everywhere"), home.worldFacts(then), home.worldFacts(now)),
    ...cities.toSorted((one, other) => weightOf(other) - weightOf(one)),
  ].map(shortened);
}
