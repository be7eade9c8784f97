import type { Table } from "@feverline/protocol/table";
import { whyNoLateSeat } from "@feverline/rules/campaign/late-seat";
import { awaited } from "@feverline/rules/engine/game";
import type { View } from "@feverline/rules/engine/state";
import { type ReactElement, useEffect, useState } from "react";
import { useLocation } from "wouter";
import { api } from "../../connection/api.ts";
import type { Match } from "../../connection/match.ts";
import { holderOf } from "../../connection/seating.ts";
import { useStore } from "../../connection/store.ts";
import { seatOnDuty } from "../../table/scene.ts";
import { concessionResult } from "./concession.ts";
import { named, t } from "./messages.ts";
import { Strip } from "./strip.tsx";
import { Votes } from "./vote.tsx";

/** Long enough for a reload, so that the table does not jump at every dropped connection. */
const PATIENCE_MS = 4000;

function Loans({ table }: { table: Table }): ReactElement[] {
  const me = table.you.personId;
  return table.seats.flatMap(({ person, bot, standIn }, seat) => {
    if (!person || !(bot || standIn)) return [];
    const end = (): Promise<unknown> => api("returnSeat", { tableId: table.id, seat });
    const key = `seat ${seat}`;
    if (person.id === me)
      return (
        <Strip key={key} words={t("lent", { name: named(standIn) })} requests={{ [t("takeBack")]: end }} />
      );
    if (standIn?.id !== me) return [];
    return (
      <Strip key={key} words={t("standing", { name: named(person) })} requests={{ [t("giveBack")]: end }} />
    );
  });
}

function Missing({ table, seat }: { table: Table; seat: number }): ReactElement | null {
  const [isOverdue, setOverdue] = useState(false);
  useEffect(() => {
    const timer = setTimeout(setOverdue, PATIENCE_MS, true);
    return () => clearTimeout(timer);
  }, []);
  if (!isOverdue || table.motion) return null;
  const propose = (): Promise<unknown> => api("proposeStandIn", { tableId: table.id, seat, to: null });
  return (
    <Strip
      words={t("away", { name: named(holderOf(table.seats[seat])) })}
      requests={{ [t("away.bot")]: propose }}
    />
  );
}

function Holdup({
  table,
  view,
  away,
}: {
  table: Table;
  view: View;
  away: readonly number[];
}): ReactElement | null {
  if (view.campaign && view.prompt && view.players.every(({ bot }) => bot) && view.campaign.away.length > 0) {
    const needsPeople = view.prompt.kind === "story" || view.prompt.kind === "decision";
    return needsPeople ? <Strip words={t("unattended")} requests={{}} /> : null;
  }
  // The line-up has its own way to go on without someone.
  if (view.you.length === 0 || seatOnDuty(view) !== undefined || view.lineUp?.waiting) return null;
  const { prompt } = view;
  if (table.options.pace === "live") {
    const seat = awaited(view).find((each) => away.includes(each));
    return seat === undefined ? null : <Missing key={seat} table={table} seat={seat} />;
  }
  if (prompt?.kind !== "window") return null;
  const pass = (): Promise<unknown> => api("passWindow", { tableId: table.id, prompt: prompt.id });
  return <Strip key={prompt.id} words={t("window")} requests={{ [t("window.pass")]: pass }} />;
}

function Latecomer({ table, view }: { table: Table; view: View }): ReactElement | null {
  const { id: tableId, seats, you } = table;
  const needsNewSeat = seats.every(({ person, bot }) => (person ? person.id !== you.personId : bot));
  if (you.role !== "player" || you.seats.length > 0 || !needsNewSeat || whyNoLateSeat(view)) return null;
  return (
    <Strip words={t("latecomer")} requests={{ [t("latecomer.sit")]: () => api("addSeat", { tableId }) }} />
  );
}

function Rematch({ table: { id: tableId, rematchId, you } }: { table: Table }): ReactElement | null {
  const [, navigate] = useLocation();
  if (!rematchId) return null;
  // A listed table can be watched by someone who has given no name.
  const go = async (): Promise<void> =>
    navigate(`/tables/${you.personId ? (await api("rematch", { tableId })).id : rematchId}`);
  return (
    <Strip
      words={t("rematch")}
      requests={{ [t(you.role === "player" ? "rematch.join" : "rematch.watch")]: go }}
    />
  );
}

/** Whatever keeps the game from going on, and where the group has gone after it. */
export default function Strips({ table, match }: { table: Table; match: Match }): ReactElement {
  const { engine, view, away = [] } = useStore(match);
  const { id: tableId, pausedBy, you } = table;
  const resume = (): Promise<unknown> => api("setPaused", { tableId, paused: false });
  if (table.status === "over") {
    return (
      <section aria-label={t("strips")}>
        <Votes table={table} />
        <Rematch table={table} />
      </section>
    );
  }
  return (
    <section aria-label={t("strips")}>
      <Votes
        table={table}
        outcome={table.motion?.kind === "concede" ? concessionResult({ engine, view }) : undefined}
      />
      <Latecomer table={table} view={view} />
      <Loans table={table} />
      {pausedBy ? (
        <Strip
          words={t("paused", { name: named(pausedBy) })}
          requests={{ [t("resume")]: you.role === "player" && resume }}
        />
      ) : (
        <Holdup table={table} view={view} away={away} />
      )}
    </section>
  );
}
