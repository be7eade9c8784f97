import "./table-menu.css";
import type { Table } from "@feverline/protocol/table";
import { History, House, MonitorPlay } from "lucide-react";
import type { ReactElement } from "react";
import { api, useErrand } from "../app/api.ts";
import { LinkButton } from "../controls/button.tsx";
import { Dialog } from "../controls/dialog.tsx";
import { Notice } from "../controls/states.tsx";
import Devices from "../devices/devices.tsx";
import { TableInvitations } from "../lobby/invitation/table-invitations.tsx";
import { Members } from "../lobby/members.tsx";
import { t as lobby } from "../lobby/messages.ts";
import { PlayOptions } from "../lobby/options-form.tsx";
import { WebhookForm } from "../notices/webhook-form.tsx";
import { SeatLoans } from "../presence/seat-loans.tsx";
import { WaysOut } from "../presence/ways-out.tsx";
import { t } from "./messages.ts";

export default function TableMenu({ table, onClose }: { table: Table; onClose: () => void }): ReactElement {
  const errand = useErrand();
  const isInCampaign = table.campaignId !== null && table.you.role === "player";
  const isPlaying = table.status === "playing" && table.you.role === "player";
  const address = `/tables/${table.id}`;
  return (
    <Dialog title={table.name} onClose={onClose}>
      <div className="table-menu-ways">
        <LinkButton href={`${address}?view=history`} icon={History}>
          {t("history")}
        </LinkButton>
        <LinkButton href={`${address}?view=screen`} icon={MonitorPlay}>
          {t("screen")}
        </LinkButton>
        <LinkButton href={isInCampaign ? `/campaigns/${table.campaignId}` : "/"} icon={House}>
          {isInCampaign ? lobby("campaign") : t("home")}
        </LinkButton>
      </div>
      {isPlaying && <WaysOut table={table} errand={errand} onDone={onClose} />}
      {errand.error && <Notice tone="danger">{errand.error.message}</Notice>}
      {isPlaying && <SeatLoans table={table} errand={errand} onDone={onClose} />}
      <section>
        <h3>{lobby("people")}</h3>
        <Members table={table} errand={errand} />
      </section>
      {table.you.role === "player" && <TableInvitations table={table} errand={errand} />}
      {table.you.host && (
        <details className="disclosure">
          <summary>{lobby("options")}</summary>
          <div className="stack">
            <PlayOptions
              options={table.options}
              onChange={(options) => errand.mutate(() => api("updateTable", { tableId: table.id, options }))}
            />
          </div>
        </details>
      )}
      {isPlaying && table.you.host && <WebhookForm tableId={table.id} />}
      {isPlaying && (
        <details className="disclosure">
          <summary>{t("devices")}</summary>
          <Devices />
        </details>
      )}
    </Dialog>
  );
}
