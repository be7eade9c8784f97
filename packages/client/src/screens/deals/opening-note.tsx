import type { Sighting, TableDeal } from "@feverline/protocol/deals";
import type { Table } from "@feverline/protocol/table";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { type ReactElement, useState } from "react";
import { api } from "../../connection/api.ts";
import { Notice } from "../../ui/controls/states.tsx";
import { allNamed } from "../presence/messages.ts";
import { Strip } from "../presence/strip.tsx";
import { dayName } from "./days.ts";
import { t } from "./messages.ts";

const SIGHTINGS: readonly Sighting[] = ["played", "watched", "replayed"];
/** Someone may look at the deal in another tab, or come to a seat that was kept for them, or the day may turn. */
const REFRESH_MS = 15_000;

function useTableDeal({ id: tableId, status, seats }: Table): TableDeal | undefined {
  const seated = seats.map(({ person, standIn }) => [person?.id, standIn?.id]);
  return useQuery({
    queryKey: ["table-deal", tableId, status, seated],
    queryFn: () => api("getTableDeal", { tableId }),
    placeholderData: keepPreviousData,
    refetchInterval: status !== "over" && REFRESH_MS,
  }).data;
}

/** Who has seen the deal, and what follows from that. Empty if nobody has, or if the cards to come are new. */
function warningOf({ opening }: Table, deal: TableDeal | undefined): string {
  if (!deal?.seenBy.length || (opening?.kind === "moment" && opening.future === "fresh")) return "";
  const sentences = SIGHTINGS.flatMap((how) => {
    const people = deal.seenBy.filter((person) => person.how === how);
    return people.length > 0 ? t(`seen.${how}`, { count: people.length, names: allNamed(people) }) : [];
  });
  return [...sentences, ...(deal.daily ? [t("seen.unranked")] : [])].join(" ");
}

function aboutOpening({ opening, status }: Table, deal: TableDeal | undefined): string {
  if (opening?.kind === "moment") return t(`opening.${opening.future}`, { turn: opening.turn });
  if (opening?.kind === "link") return t("opening.link");
  if (!deal?.daily) return "";
  const about = t("opening.daily", { day: dayName(deal.daily.day) });
  if (!deal.daily.ranked) return about;
  return `${about} ${t(status === "waiting" ? "opening.willRank" : "opening.ranked")}`;
}

/** What a table with an opening is playing, and who knows its cards. */
export function OpeningNote({ table }: { table: Table }): ReactElement {
  const deal = useTableDeal(table);
  const about = aboutOpening(table, deal);
  const warning = warningOf(table, deal);
  const seated = new Set(table.seats.flatMap(({ person }) => person?.id ?? []));
  const costsATry = table.status === "waiting" && deal?.daily && deal.seenBy.length < seated.size;
  return (
    <>
      {about && <Notice>{about}</Notice>}
      {warning && <Notice tone="caution">{costsATry ? `${warning} ${t("seen.costsATry")}` : warning}</Notice>}
    </>
  );
}

/** Above a game in progress, until it has been read. The table's menu goes on saying it. */
export default function SeenStrip({ table }: { table: Table }): ReactElement | null {
  const warning = warningOf(table, useTableDeal(table));
  const [read, setRead] = useState("");
  if (warning === read || !warning) return null;
  return (
    <section aria-label={t("seen")}>
      <Strip words={warning} requests={{ [t("seen.read")]: async () => setRead(warning) }} />
    </section>
  );
}
