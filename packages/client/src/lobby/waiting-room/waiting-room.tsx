import "./waiting-room.css";
import { MIN_SEATS } from "@feverline/protocol/limits";
import type { Table } from "@feverline/protocol/table";
import { Play } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import { Link } from "wouter";
import { api, type Errand, useErrand } from "../../app/api.ts";
import { Page } from "../../app/page.tsx";
import { Button } from "../../controls/button.tsx";
import { Notice } from "../../controls/states.tsx";
import { WebhookForm } from "../../notices/webhook-form.tsx";
import { Vote } from "../../presence/vote.tsx";
import { TableInvitations } from "../invitation/table-invitations.tsx";
import { Members } from "../members.tsx";
import { t } from "../messages.ts";
import { SetupOptions } from "../options-form.tsx";
import { Exit } from "./exit.tsx";
import { isEmpty, SeatCard } from "./seat-card.tsx";

interface WaitingRoomProps {
  table: Table;
  isConnected: boolean;
  chat: ReactNode;
}

export default function WaitingRoom({ table, isConnected, chat }: WaitingRoomProps): ReactElement {
  const errand = useErrand();
  const tableId = table.id;
  return (
    <Page title={table.name}>
      <div>
        <p className="eyebrow">{t("room.eyebrow", { game: t(`game.${table.game}`) })}</p>
        <h1 className="typed-title" dir="auto">
          {table.name}
        </h1>
        {table.campaignId && table.you.role === "player" && (
          <Link href={`/campaigns/${table.campaignId}`}>{t("campaign")}</Link>
        )}
      </div>
      <Vote group={table} />
      <div className="room">
        <div className="stack room-main">
          {table.you.role === "player" && (
            <section className="panel stack" aria-label={t("invite")}>
              <TableInvitations table={table} errand={errand} />
            </section>
          )}
          <section className="stack">
            <div className="row room-team-head">
              <h2>{t("room.team")}</h2>
              <p className="soft small">{t("room.team.hint")}</p>
            </div>
            <ol className="plain-list room-seats">
              {[...table.seats.entries()].map(([seat, occupant]) => (
                <SeatCard key={seat} table={table} seat={seat} occupant={occupant} errand={errand} />
              ))}
            </ol>
          </section>
          <div className="room-start">
            {!isConnected && <Notice tone="caution">{t("offline")}</Notice>}
            {errand.error && <Notice tone="danger">{errand.error.message}</Notice>}
            <StartBar table={table} errand={errand} />
          </div>
          <div className="panel room-chat">{chat}</div>
        </div>
        <div className="stack">
          <section className="panel stack">
            <h2>{t("options")}</h2>
            {!table.you.host && <p className="soft small">{t("options.hostOnly")}</p>}
            <SetupOptions
              game={table.game}
              seatCount={table.seats.length}
              onSeatCount={(seatCount) => errand.mutate(() => api("updateTable", { tableId, seatCount }))}
              options={table.options}
              onChange={(options) => errand.mutate(() => api("updateTable", { tableId, options }))}
              isDisabled={!table.you.host}
            />
            {table.you.host && <WebhookForm tableId={tableId} />}
          </section>
          <section className="panel">
            <h2>{t("people")}</h2>
            <Members table={table} errand={errand} />
          </section>
          <Exit table={table} errand={errand} />
        </div>
      </div>
    </Page>
  );
}

function StartBar({ table, errand }: { table: Table; errand: Errand }): ReactElement {
  const empty = table.seats.filter(isEmpty).length;
  const canStart = table.seats.length - empty >= MIN_SEATS;
  const readiness = empty > 0 ? t("room.dropping", { count: empty }) : t("room.ready");
  const hostLine = canStart ? readiness : t("room.needMore");
  return (
    <div className="room-start-bar">
      <p role="status">{table.you.host ? hostLine : t("room.waiting")}</p>
      {table.you.host && (
        <Button
          variant="primary"
          icon={Play}
          isDisabled={!canStart}
          onPress={() => errand.mutate(() => api("startTable", { tableId: table.id }))}
        >
          {t("room.start")}
        </Button>
      )}
    </div>
  );
}
