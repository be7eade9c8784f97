import type { TableSummary } from "@feverline/protocol/table";
import { useQuery } from "@tanstack/react-query";
import { type ReactElement, useState } from "react";
import { api } from "../../connection/api.ts";
import { Button } from "../../ui/controls/button.tsx";
import { Empty, Loading, Notice } from "../../ui/controls/states.tsx";
import { ArchiveButton } from "./archive-button.tsx";
import { t } from "./messages.ts";
import { useOwnList } from "./own-lists.ts";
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

export function WaitingForYou({ tables }: { tables: TableSummary[] }): ReactElement | null {
  if (tables.length === 0) return null;
  return (
    <section className="stack" aria-label={t("status.yours")}>
      <h2>{t("status.yours")}</h2>
      <ul className="plain-list table-rows">
        {tables.map((table) => (
          <TableRow key={table.id} table={table} isWaitingForYou />
        ))}
      </ul>
    </section>
  );
}

export function MyTables(): ReactElement | null {
  const [showsAll, setShowsAll] = useState(false);
  const { data, error, refetch } = useOwnList("myTables");
  const tables = data?.tables.filter(({ archived, waitingForYou }) => !archived && !waitingForYou) ?? [];
  if (tables.length === 0 && !error) return null;
  const shown = showsAll ? tables : tables.slice(0, SHOWN_AT_FIRST);
  return (
    <section className="stack" aria-label={t("mine")}>
      <h2>{t("mine")}</h2>
      {error && <Trouble error={error} onRetry={refetch} />}
      <ul className="plain-list table-rows">
        {shown.map((table) => (
          <TableRow key={table.id} table={table} action={<ArchiveButton group={table} />} />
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
