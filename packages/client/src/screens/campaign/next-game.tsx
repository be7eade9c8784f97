import type { Campaign } from "@feverline/protocol/campaign";
import type { Table } from "@feverline/protocol/table";
import { useQuery } from "@tanstack/react-query";
import { Eye, Play } from "lucide-react";
import type { ReactElement } from "react";
import { useLocation } from "wouter";
import { api, useSharedMutation } from "../../connection/api.ts";
import { monthName } from "../../table/campaign/months.ts";
import { Button, LinkButton } from "../../ui/controls/button.tsx";
import { Name } from "../../ui/controls/name.tsx";
import { Notice } from "../../ui/controls/states.tsx";
import { useCompany } from "../presence/company.ts";
import { t } from "./messages.ts";

/** Whoever has a seat at the current game's table. Its players also see who is there now. */
function Attendance({ table }: { table: Table }): ReactElement {
  const company = useCompany(table);
  const people = new Map(table.seats.flatMap(({ person }) => (person ? [[person.id, person.name]] : [])));
  if (people.size === 0) return <p>{t("next.nobody")}</p>;
  return (
    <p className="row">
      {t(table.status === "waiting" ? "next.seated" : "next.inGame")}{" "}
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

function wayIn(
  { currentStatus, you }: Campaign,
  table: Table | undefined,
): "open" | "sit" | "waiting" | "playing" {
  const isSeated = table?.seats.some(({ person }) => person?.id === you.personId);
  const hasRoom = table?.seats.some(({ person, bot }) => !person && !bot);
  return currentStatus === "waiting" && hasRoom && !isSeated ? "sit" : (currentStatus ?? "open");
}

export function NextGame({ campaign }: { campaign: Campaign }): ReactElement {
  const { id: campaignId, month, currentTableId, you } = campaign;
  const [, navigate] = useLocation();
  const mutation = useSharedMutation();
  // Under the campaign's key, since a change to its table is announced as one to the campaign too.
  const { data: table } = useQuery({
    queryKey: ["campaign", campaignId, currentTableId],
    queryFn: () => api("getTable", { tableId: currentTableId ?? "" }),
    enabled: currentTableId !== null,
  });
  const isPlayer = you.role === "player";
  const join = async (): Promise<void> =>
    navigate(`/tables/${(await api("joinNextGame", { campaignId })).id}`);
  return (
    <>
      <div className="soft small">
        {table && <Attendance table={table} />}
        {!currentTableId && <p>{t(isPlayer ? "next.nobody" : "next.watcher")}</p>}
      </div>
      {mutation.error && <Notice tone="danger">{mutation.error.message}</Notice>}
      {isPlayer && (
        <Button
          variant="primary"
          icon={Play}
          isPending={mutation.isPending}
          onPress={() => mutation.mutate(join)}
        >
          {t(`next.${wayIn(campaign, table)}`, { month: monthName(month) })}
        </Button>
      )}
      {!isPlayer && currentTableId && (
        <LinkButton href={`/tables/${currentTableId}`} variant="primary" icon={Eye}>
          {t("next.watch")}
        </LinkButton>
      )}
    </>
  );
}
