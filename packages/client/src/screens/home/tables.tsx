import { useQuery } from "@tanstack/react-query";
import { type ReactElement, useState } from "react";
import { api } from "../../connection/api.ts";
import { useMe } from "../../connection/me.ts";
import { Button } from "../../ui/controls/button.tsx";
import { Empty, Loading, Notice } from "../../ui/controls/states.tsx";
import { allNamed, named } from "../presence/messages.ts";
import { ArchiveButton } from "./archive-button.tsx";
import { t } from "./messages.ts";
import { CampaignRow } from "./my-campaigns.tsx";
import { type OwnCampaign, type OwnTable, summonsOf, useOwnList } from "./own-lists.ts";
import { TableRow } from "./table-row.tsx";

const REFRESH_MS = 15_000;
const SHOWN_AT_FIRST = 6;

function Trouble({ error, onRetry }: { error: Error; onRetry: () => void }): ReactElement {
  return (
    <div className="row">
      <Notice tone="danger">{error.message}</Notice>
      <Button onPress={() => onRetry()}>{t("retry")}</Button>
    </div>
  );
}

function OwnTableRow({ table }: { table: OwnTable }): ReactElement {
  const { data: me } = useMe();
  const summons = summonsOf(table);
  const { data } = useOwnList("myCampaigns");
  const isGathering = data?.campaigns.some((each) => each.gathering && each.currentTableId === table.id);
  const lull = isGathering ? "waiting" : undefined;
  const tag = summons ?? (table.paused ? "paused" : lull);
  const others = table.awaited.filter(({ id }) => id !== me?.id);
  const lent = table.seats.find(({ person, bot, standIn }) => person?.id === me?.id && (bot || standIn));
  return (
    <TableRow
      table={table}
      tag={tag && t(`status.${tag}`)}
      isWaitingForYou={summons !== undefined}
      action={!summons && <ArchiveButton group={table} />}
      notes={[
        ...(others.length > 0 && !table.waitingForYou ? [t("awaited", { names: allNamed(others) })] : []),
        ...(lent && table.status === "playing" ? [t("lent", { name: named(lent.standIn) })] : []),
      ]}
    />
  );
}

export function WaitingForYou({
  tables,
  campaigns,
}: {
  tables: OwnTable[];
  campaigns: OwnCampaign[];
}): ReactElement | null {
  if (tables.length + campaigns.length === 0) return null;
  return (
    <section className="stack" aria-label={t("status.yours")}>
      <h2>{t("status.yours")}</h2>
      <ul className="plain-list table-rows">
        {tables.map((table) => (
          <OwnTableRow key={table.id} table={table} />
        ))}
        {campaigns.map((campaign) => (
          <CampaignRow key={campaign.id} campaign={campaign} />
        ))}
      </ul>
    </section>
  );
}

export function MyTables(): ReactElement | null {
  const [showsAll, setShowsAll] = useState(false);
  const { data, error, refetch } = useOwnList("myTables");
  const tables = data?.tables.filter((table) => !table.archived && !summonsOf(table)) ?? [];
  if (tables.length === 0 && !error) return null;
  const shown = showsAll ? tables : tables.slice(0, SHOWN_AT_FIRST);
  return (
    <section className="stack" aria-label={t("mine")}>
      <h2>{t("mine")}</h2>
      {error && <Trouble error={error} onRetry={refetch} />}
      <ul className="plain-list table-rows">
        {shown.map((table) => (
          <OwnTableRow key={table.id} table={table} />
        ))}
      </ul>
      {shown.length < tables.length && (
        <Button onPress={() => setShowsAll(true)}>{t("mine.all", { count: tables.length })}</Button>
      )}
    </section>
  );
}

export function ListedTables(): ReactElement {
  const { data, error, isPending, refetch } = useQuery({
    queryKey: ["listed-tables"],
    queryFn: () => api("listedTables", {}),
    refetchInterval: REFRESH_MS,
  });
  return (
    <section className="stack" aria-label={t("listed")}>
      <h2>{t("listed")}</h2>
      {isPending && <Loading />}
      {error && <Trouble error={error} onRetry={refetch} />}
      {data?.tables.length === 0 && <Empty title={t("listed.empty")}>{t("listed.empty.hint")}</Empty>}
      <ul className="plain-list table-rows">
        {data?.tables.map((table) => (
          <TableRow key={table.id} table={table}>
            {table.watchers > 0 && <span>{t("watchers", { count: table.watchers })}</span>}
          </TableRow>
        ))}
      </ul>
    </section>
  );
}
