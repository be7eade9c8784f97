import type { TableSummary } from "@feverline/protocol/table";
import { History } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import { Link } from "wouter";
import { Name } from "../../ui/controls/name.tsx";
import { GameName } from "../manifest/game-name.tsx";
import { t } from "./messages.ts";

export const DAY = new Intl.DateTimeFormat(undefined, { dateStyle: "medium" });

function statusOf({ status, result }: TableSummary): string {
  const outcome = `outcome.${result?.outcome}`;
  return t(t.has(outcome) ? outcome : `status.${status}`);
}

interface TableRowProps {
  table: TableSummary;
  /** In place of the table's status. */
  tag?: string | undefined;
  isWaitingForYou?: boolean;
  /** Sentences about how the game stands. */
  notes?: readonly string[];
  action?: ReactNode;
  children?: ReactNode;
}

export function TableRow({
  table,
  tag,
  isWaitingForYou = false,
  notes = [],
  action,
  children,
}: TableRowProps): ReactElement {
  const people = new Map(table.seats.flatMap(({ person }) => (person ? [[person.id, person.name]] : [])));
  const calmTone = table.result?.outcome === "won" ? "good" : undefined;
  return (
    <li className="table-row" data-urgent={isWaitingForYou}>
      <div className="table-row-words">
        <div className="table-row-head">
          <Link href={`/tables/${table.id}`} className="table-row-link">
            <Name>{table.name}</Name>
          </Link>
          <span className="tag" data-tone={isWaitingForYou ? "caution" : calmTone}>
            {tag ?? statusOf(table)}
          </span>
        </div>
        <p className="table-row-facts">
          <span>
            <GameName game={table.game} />
          </span>
          <time dateTime={table.updatedAt}>{DAY.format(new Date(table.updatedAt))}</time>
          {children}
        </p>
        <p className="table-row-facts">
          {[...people].map(([id, name]) => (
            <Name key={id}>{name}</Name>
          ))}
        </p>
        {notes.length > 0 && <p className="table-row-notes">{notes.join(" ")}</p>}
      </div>
      {table.status === "over" && (
        <Link
          href={`/replays/${table.id}`}
          className="button button-icon"
          aria-label={t("replay.of", { name: table.name })}
          title={t("replay")}
        >
          <History size={20} aria-hidden />
        </Link>
      )}
      {action}
    </li>
  );
}
