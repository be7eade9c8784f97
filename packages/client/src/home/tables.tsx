import { useQuery } from "@tanstack/react-query";
import { type ReactElement, useState } from "react";
import { api } from "../app/api.ts";
import { Button } from "../controls/button.tsx";
import { Empty, Loading, Notice } from "../controls/states.tsx";
import { useMe } from "../people/me.ts";
import { t } from "./messages.ts";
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

export function MyTables(): ReactElement | null {
  const { data: me } = useMe();
  const [showsAll, setShowsAll] = useState(false);
  const { data, error, refetch } = useQuery({
    queryKey: ["my-tables", me?.id],
    queryFn: () => api("myTables", {}),
    enabled: Boolean(me),
    refetchInterval: REFRESH_MS,
  });
  const tables = data?.tables.toSorted((a, b) => Number(b.waitingForYou) - Number(a.waitingForYou)) ?? [];
  if (tables.length === 0 && !error) return null;
  const shown = showsAll ? tables : tables.slice(0, SHOWN_AT_FIRST);
  return (
    <section className="stack" aria-label={t("mine")}>
      <h2>{t("mine")}</h2>
      {error && <Trouble error={error} onRetry={refetch} />}
      <ul className="plain-list table-rows">
        {shown.map((table) => (
          <TableRow key={table.id} table={table} isWaitingForYou={table.waitingForYou} />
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
