import type { CityId } from "@feverline/rules/engine/vocabulary";
import { MAX_PANIC, panicAt, UNREST } from "@feverline/rules/long-year/panic";
import type { YearView } from "@feverline/rules/long-year/state";
import { tracesOf } from "@feverline/rules/long-year/traces";
import type { ReactNode } from "react";
import { FaceView } from "../../../table/campaign/face.tsx";
import { useTable } from "../../../table/controls.ts";
import type { Fact } from "../../../table/plugin/plugin.ts";
import { cityName } from "../../../table/words.tsx";
import { yearOf } from "../amendment.tsx";
import { cityFacts, keptOf } from "../map.tsx";
import { TOLL_FROM } from "../marks/world.tsx";
import { Entries, fateOf } from "./ledger.tsx";
import { t } from "./messages.ts";

function priceOfPanic(view: YearView, city: CityId): Fact {
  const next = panicAt(view, city) + 1;
  if (next > MAX_PANIC) return { text: t("entry.full") };
  if (next >= TOLL_FROM) return { text: t("entry.toll"), tone: "caution" };
  if (next !== UNREST) return { text: t("entry.harmless") };
  return { text: t(view.startingLabs.includes(city) ? "entry.closes.lab" : "entry.closes"), tone: "caution" };
}

/** While the group decides whether to read an entry out: the entry, and what its city has to lose. */
export function EntryAtStake(): ReactNode {
  const table = useTable<YearView>();
  const { view } = table;
  const year = yearOf(table);
  const entry = tracesOf(view)
    .reckoning.flatMap((index) => view.campaign?.annals?.[index] ?? [])
    .find((one) => !fateOf(year, one));
  if (!entry?.city) return null;
  const { city } = entry;
  const facts = [
    ...(panicAt(view, city) === 0 ? [{ text: t("entry.calm") }] : []),
    ...cityFacts(year, keptOf(view), city).map((fact) => ({ ...fact, origins: [] })),
    priceOfPanic(view, city),
  ];
  return (
    <section className="reckoning" aria-label={t("entry.title")}>
      <Entries year={year} entries={[entry]} />
      <FaceView face={{ title: t("entry.now", { city: cityName(table, city) }), facts }} />
    </section>
  );
}
