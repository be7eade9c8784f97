import type { Campaign } from "@feverline/protocol/campaign";
import type { Table } from "@feverline/protocol/table";
import { Eye } from "lucide-react";
import type { ReactElement } from "react";
import { LinkButton } from "../../ui/controls/button.tsx";
import { Name } from "../../ui/controls/name.tsx";
import { useCompany } from "../presence/company.ts";
import { t } from "./messages.ts";
import { PlayButton, useCurrentTable } from "./play-button.tsx";

/** Whoever has a seat at the current game's table. Its players also see who is there now. */
function Attendance({ table, isGathering }: { table: Table; isGathering: boolean }): ReactElement {
  const company = useCompany(table);
  const people = new Map(table.seats.flatMap(({ person }) => (person ? [[person.id, person.name]] : [])));
  if (people.size === 0) return <p>{t("next.nobody")}</p>;
  return (
    <p className="row">
      {t(isGathering ? "next.seated" : "next.inGame")}{" "}
      {[...people].map(([id, name]) => {
        const isHere = company.some((person) => person.id === id && person.here);
        return (
          <span key={id} className="tag campaign-attendee" data-tone={isHere ? "good" : undefined}>
            <Name>{name}</Name> {isHere && t("next.here")}
          </span>
        );
      })}
    </p>
  );
}

export function NextGame({ campaign }: { campaign: Campaign }): ReactElement {
  const { currentTableId, gathering, games, you } = campaign;
  const table = useCurrentTable(campaign);
  const isPlayer = you.role === "player";
  const unopened = games.at(-1) ? "next.again" : "next.nobody";
  return (
    <>
      <div className="soft small">
        {table && <Attendance table={table} isGathering={gathering} />}
        {!currentTableId && <p>{t(isPlayer ? unopened : "next.watcher")}</p>}
      </div>
      {isPlayer && <PlayButton campaign={campaign} />}
      {!isPlayer && currentTableId && (
        <LinkButton href={`/tables/${currentTableId}`} variant="primary" icon={Eye}>
          {t("next.watch")}
        </LinkButton>
      )}
    </>
  );
}
