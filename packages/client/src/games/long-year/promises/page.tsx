import { recall } from "@feverline/rules/campaign/annals";
import type { CityId } from "@feverline/rules/engine/vocabulary";
import { tracesOf } from "@feverline/rules/long-year/traces";
import { nameOf } from "@feverline/rules/map/board";
import type { ReactElement } from "react";
import { FaceView } from "../../../table/campaign/face.tsx";
import { monthName } from "../../../table/campaign/months.ts";
import type { Fact } from "../../../table/plugin/plugin.ts";
import { appearancesOf, type Year } from "../amendment.tsx";
import { Entries } from "../ledger/ledger.tsx";
import { trustFacts } from "../marks/trust.tsx";
import { grudgeFacts } from "./grudges.tsx";
import { t } from "./messages.ts";

interface CitiesProps {
  year: Year;
  kind: "trust" | "grudges";
  cities: readonly CityId[];
  factsOf(city: CityId, year: Year): Fact[];
}

function Cities({ year, kind, cities, factsOf }: CitiesProps): ReactElement {
  return (
    <>
      <h2>{t(`page.${kind}`)}</h2>
      {cities.length === 0 ? (
        <p className="soft">{t(`page.${kind}.none`)}</p>
      ) : (
        <ul className="plain-list roster" aria-label={t(`page.${kind}`)}>
          {[...new Set(cities)].map((city) => (
            <li key={city}>
              <FaceView face={{ title: nameOf(year.board, city), facts: factsOf(city, year) }} />
            </li>
          ))}
        </ul>
      )}
    </>
  );
}

/** Every helper does the same, so the list only says who each is. */
function helperFacts(city: CityId, year: Year): Fact[] {
  const helper = tracesOf(year.marks).helpers[city] ?? "";
  const text = appearancesOf(year, "trust").introduction?.(city, helper) ?? helper;
  return trustFacts(city, year).map((fact) => ({ ...fact, text }));
}

/** For the campaign's home: what the team's word has earned and cost it. */
export function PromisesPage({ year }: { year: Year }): ReactElement {
  const { helpers, grudges } = tracesOf(year.marks);
  const answers = recall(year, { kinds: ["promise-kept", "promise-broken", "owned-up", "call-refused"] });
  const months = [...new Set(answers.map(({ month }) => month))].reverse();
  return (
    <>
      <Cities year={year} kind="grudges" cities={grudges.map(({ city }) => city)} factsOf={grudgeFacts} />
      <Cities year={year} kind="trust" cities={Object.keys(helpers)} factsOf={helperFacts} />
      <h2>{t("page.calls")}</h2>
      {months.length === 0 && <p className="soft">{t("page.calls.none")}</p>}
      <div className="ledger" data-loose>
        {months.map((month) => {
          const entries = answers.filter((annal) => annal.month === month);
          const count = (kind: string): number => entries.filter((annal) => annal.kind === kind).length;
          const tally = { kept: count("promise-kept"), broken: count("promise-broken") };
          return (
            <section key={month} aria-label={monthName(month)}>
              <div className="ledger-head">
                <h3>{monthName(month)}</h3>
                <span className="soft small">{t("page.month", tally)}</span>
              </div>
              <Entries year={year} entries={entries} />
            </section>
          );
        })}
      </div>
    </>
  );
}
