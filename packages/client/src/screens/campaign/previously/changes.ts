import type { Fact } from "../../../table/plugin/plugin.ts";
import type { CampaignHome, HomeYear } from "../../manifest/campaign-home.ts";
import { factChanges } from "../fact-changes.ts";
import { t } from "./messages.ts";

export interface Change {
  place: string;
  facts: Fact[];
}

const MOST_MARKS = 3;
/** A full stop that follows no initial, or a colon that follows more than a label such as "Helper". */
const END_OF_NAME = /(?<=[^A-Z])\.(?:\s(?=\p{Lu})|$)|(?<=\s.*):\s/u;

/** A mark's name comes first, and then what it does. */
function named({ text, mark, tone }: Fact): Fact {
  return { text: text.split(END_OF_NAME)[0] ?? text, mark, tone };
}

function shortened({ place, facts }: Change): Change {
  const count = facts.length - MOST_MARKS;
  return {
    place,
    facts: count > 1 ? [...facts.slice(0, MOST_MARKS), { text: t("map.others", { count }) }] : facts,
  };
}

function changeAt(place: string, then: Fact[], now: Fact[]): Change[] {
  const { gained, lost } = factChanges(then, now);
  const fresh = gained.map(named);
  // A mark that has only grown or shrunk would be listed twice.
  const gone = fresh.length > 0 ? [] : lost;
  const facts = [...fresh, ...gone.map((fact) => ({ text: t("map.gone", { mark: named(fact).text }) }))];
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
