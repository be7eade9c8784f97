import "./presence.css";
import type { Table, TableSeat } from "@feverline/protocol/table";
import type { ReactElement } from "react";
import { api, type SharedMutation } from "../../connection/api.ts";
import { holderOf } from "../../connection/seating.ts";
import { Menu, type MenuEntry } from "../../ui/controls/menu.tsx";
import { Name } from "../../ui/controls/name.tsx";
import { Switch } from "../../ui/controls/switch.tsx";
import { type Company, useCompany } from "./company.ts";
import { named, t } from "./messages.ts";

const RELATIVE = new Intl.RelativeTimeFormat("en");

function ago(time: string): string {
  const minutes = Math.max(1, Math.round((Date.now() - Date.parse(time)) / 60_000));
  if (minutes < 90) return RELATIVE.format(-minutes, "minute");
  const hours = Math.round(minutes / 60);
  return hours < 36 ? RELATIVE.format(-hours, "hour") : RELATIVE.format(-Math.round(hours / 24), "day");
}

function whereabouts({ person, bot, standIn }: TableSeat, company: Company): string | undefined {
  if (bot || standIn) return t("seat.lent", { name: named(standIn) });
  const seen = company.find(({ id }) => id === person?.id);
  return seen && (seen.here ? t("seat.here") : t("seat.away", { when: ago(seen.seenAt) }));
}

interface SeatLoansProps {
  table: Table;
  mutation: SharedMutation;
  /** Something has been done that the table itself shows. */
  onDone: () => void;
}

/** Who has each seat, and the ways to hand it over. */
export function SeatLoans({ table, mutation, onDone }: SeatLoansProps): ReactElement {
  const { id: tableId, you } = table;
  const company = useCompany(table);
  const own = [...table.seats.keys()].filter((seat) => table.seats[seat]?.person?.id === you.personId);

  function entriesFor(seat: number, occupant: TableSeat): MenuEntry[] {
    const holder = holderOf(occupant);
    const isOwn = own.includes(seat);
    const needed = (holder ?? occupant.person)?.id;
    if (!isOwn && company.some(({ id, here }) => id === needed && here)) return [];
    const words = isOwn ? "lend" : "propose";
    const people = company.filter(({ id }) => id !== holder?.id && id !== occupant.person?.id);
    return [...(occupant.bot ? [] : [null]), ...people].map((to) => ({
      id: to?.id ?? "bot",
      label: to ? t(`${words}.person`, { name: named(to) }) : t(`${words}.bot`),
      onAction: () =>
        mutation.mutate(() =>
          api(isOwn ? "lendSeat" : "proposeStandIn", { tableId, seat, to: to?.id ?? null }).then(onDone),
        ),
    }));
  }

  async function allow(allowed: boolean): Promise<void> {
    for (const seat of own) await api("allowStandIns", { tableId, seat, allowed });
  }

  return (
    <section>
      <h3>{t("seats")}</h3>
      <ul className="plain-list members seat-loans">
        {[...table.seats.entries()].map(
          ([seat, occupant]) =>
            occupant.person && (
              <li key={seat}>
                <Name>{occupant.person.name}</Name>
                <span className="soft small">{whereabouts(occupant, company)}</span>
                <Menu
                  label={t("seat.menu", { number: seat + 1, name: occupant.person.name })}
                  entries={entriesFor(seat, occupant)}
                />
              </li>
            ),
        )}
      </ul>
      {own.length > 0 && (
        <Switch
          label={t("lendable")}
          hint={t("lendable.hint")}
          isSelected={own.every((seat) => table.seats[seat]?.lendable)}
          onChange={(allowed) => mutation.mutate(() => allow(allowed))}
        />
      )}
    </section>
  );
}
