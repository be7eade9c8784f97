import "./waiting-room.css";
import { MIN_SEATS } from "@feverline/protocol/limits";
import type { Table } from "@feverline/protocol/table";
import { Play } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import { Link } from "wouter";
import { api, type SharedMutation, useSharedMutation } from "../../../connection/api.ts";
import { seating } from "../../../connection/seating.ts";
import { Button } from "../../../ui/controls/button.tsx";
import { Notice } from "../../../ui/controls/states.tsx";
import { OpeningNote } from "../../deals/opening-note.tsx";
import { useGame } from "../../manifest/games.ts";
import { WebhookForm } from "../../notices/webhook-form.tsx";
import { Page } from "../../page/page.tsx";
import { allNamed } from "../../presence/messages.ts";
import { Votes } from "../../presence/vote.tsx";
import { TableInvitations } from "../invitation/table-invitations.tsx";
import { Members } from "../members.tsx";
import { t } from "../messages.ts";
import { SetupOptions } from "../options-form.tsx";
import { Exit } from "./exit.tsx";
import { isEmpty, SeatCard } from "./seat-card.tsx";

interface WaitingRoomProps {
  table: Table;
  isConnected: boolean;
  here: readonly string[] | null;
  chat: ReactNode;
}

export default function WaitingRoom({ table, isConnected, here, chat }: WaitingRoomProps): ReactElement {
  const game = useGame(table.game);
  const mutation = useSharedMutation();
  const tableId = table.id;
  const { away = [] } = seating(table, here);
  return (
    <Page title={table.name}>
      <div>
        <p className="eyebrow">{t("room.eyebrow", { game: game.name })}</p>
        <h1 className="typed-title" dir="auto">
          {table.name}
        </h1>
        {table.campaignId && table.you.role === "player" && (
          <Link href={`/campaigns/${table.campaignId}`}>{t("campaign")}</Link>
        )}
      </div>
      {table.opening && <OpeningNote table={table} />}
      <Votes table={table} />
      <div className="room">
        <div className="stack room-main">
          {table.you.role === "player" && (
            <section className="panel stack" aria-label={t("invite")}>
              <TableInvitations table={table} mutation={mutation} />
            </section>
          )}
          <section className="stack">
            <div className="row room-team-head">
              <h2>{t("room.team")}</h2>
              <p className="soft small">{t("room.team.hint")}</p>
            </div>
            <ol className="plain-list room-seats">
              {[...table.seats.entries()].map(([seat, occupant]) => (
                <SeatCard
                  key={seat}
                  table={table}
                  seat={seat}
                  occupant={occupant}
                  isAway={away.includes(seat)}
                  mutation={mutation}
                />
              ))}
            </ol>
          </section>
          <div className="room-start">
            {!isConnected && <Notice tone="caution">{t("offline")}</Notice>}
            {mutation.error && <Notice tone="danger">{mutation.error.message}</Notice>}
            <StartBar table={table} away={away} mutation={mutation} />
          </div>
          <div className="panel room-chat">{chat}</div>
        </div>
        <div className="stack">
          <section className="panel stack">
            <h2>{t("options")}</h2>
            {!table.you.host && <p className="soft small">{t("options.hostOnly")}</p>}
            <SetupOptions
              game={table.game}
              isInCampaign={table.campaignId !== null}
              seatCount={table.seats.length}
              onSeatCount={(seatCount) => mutation.mutate(() => api("updateTable", { tableId, seatCount }))}
              options={table.options}
              opening={table.opening}
              onChange={(options) => mutation.mutate(() => api("updateTable", { tableId, options }))}
              isDisabled={!table.you.host}
            />
            {table.you.host && <WebhookForm tableId={tableId} />}
          </section>
          <section className="panel">
            <h2>{t("people")}</h2>
            <Members table={table} mutation={mutation} />
          </section>
          <Exit table={table} mutation={mutation} />
        </div>
      </div>
    </Page>
  );
}

interface StartBarProps {
  table: Table;
  /** The seats whose people are not in the room. */
  away: readonly number[];
  mutation: SharedMutation;
}

function StartBar({ table, away, mutation }: StartBarProps): ReactElement {
  const absent = table.members.filter(({ id }) => away.some((seat) => table.seats[seat]?.person?.id === id));
  const empty = table.seats.filter(isEmpty).length;
  const needsAll = table.opening !== null && table.opening.kind !== "daily";
  const canStart = needsAll ? empty === 0 : table.seats.length - empty >= MIN_SEATS;
  const caveats = [
    ...(empty > 0 ? [t("room.dropping", { count: empty })] : []),
    ...(absent.length > 0 ? [t("room.absent", { count: absent.length, names: allNamed(absent) })] : []),
  ];
  const hostLine = canStart
    ? caveats.join(" ") || t("room.ready")
    : t(needsAll ? "room.needAll" : "room.needMore");
  return (
    <div className="room-start-bar">
      <p role="status">{table.you.host ? hostLine : t("room.waiting")}</p>
      {table.you.host && (
        <Button
          variant="primary"
          icon={Play}
          isDisabled={!canStart}
          onPress={() => mutation.mutate(() => api("startTable", { tableId: table.id }))}
        >
          {t("room.start")}
        </Button>
      )}
    </div>
  );
}
