import "./table-menu.css";
import type { Table } from "@feverline/protocol/table";
import { isUndealt } from "@feverline/rules/campaign/late-seat";
import { BookOpen, History, House, LogOut, MonitorPlay } from "lucide-react";
import { type ReactElement, useState } from "react";
import { api, useSharedMutation } from "../../connection/api.ts";
import type { Match } from "../../connection/match.ts";
import { useStore } from "../../connection/store.ts";
import { t as lineUp } from "../../table/campaign/line-up/messages.ts";
import { Button, LinkButton } from "../../ui/controls/button.tsx";
import { Dialog } from "../../ui/controls/dialog.tsx";
import { Notice } from "../../ui/controls/states.tsx";
import { t as previously } from "../campaign/previously/messages.ts";
import { PreviouslyDialog } from "../campaign/previously/previously.tsx";
import { OpeningNote } from "../deals/opening-note.tsx";
import { TableInvitations } from "../lobby/invitation/table-invitations.tsx";
import { Members } from "../lobby/members.tsx";
import { t as lobby } from "../lobby/messages.ts";
import { PlayOptions } from "../lobby/options-form.tsx";
import { WebhookForm } from "../notices/webhook-form.tsx";
import Devices from "../people/devices/devices.tsx";
import { SeatLoans } from "../presence/seat-loans.tsx";
import { WaysOut } from "../presence/ways-out.tsx";
import { t } from "./messages.ts";

interface TableMenuProps {
  table: Table;
  match: Match;
  onClose: () => void;
}

export default function TableMenu({ table, match, onClose }: TableMenuProps): ReactElement {
  const mutation = useSharedMutation();
  const isInCampaign = table.campaignId !== null && table.you.role === "player";
  const isPlaying = table.status === "playing" && table.you.role === "player";
  const address = `/tables/${table.id}`;
  const { view } = useStore(match);
  const [isCatchingUp, setCatchingUp] = useState(false);
  const [ownSeat] = table.you.seats;
  const leave = async (seat: number): Promise<void> => {
    await api("removeSeat", { tableId: table.id, seat, personId: table.you.personId });
    onClose();
  };
  if (isCatchingUp && table.campaignId)
    return (
      <PreviouslyDialog
        campaignId={table.campaignId}
        amendments={view.campaign?.amendments}
        onClose={onClose}
      />
    );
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
        {isInCampaign && isPlaying && (
          <Button icon={BookOpen} onPress={() => setCatchingUp(true)}>
            {previously("title")}
          </Button>
        )}
        {isUndealt(view) && ownSeat !== undefined && (
          <Button icon={LogOut} onPress={() => mutation.mutate(() => leave(ownSeat))}>
            {lineUp(table.you.seats.length > 1 ? "seat.give-up" : "seat.leave")}
          </Button>
        )}
      </div>
      {table.opening && <OpeningNote table={table} />}
      {isPlaying && <WaysOut table={table} match={match} mutation={mutation} onDone={onClose} />}
      {mutation.error && <Notice tone="danger">{mutation.error.message}</Notice>}
      {isPlaying && <SeatLoans table={table} mutation={mutation} onDone={onClose} />}
      <section>
        <h3>{lobby("people")}</h3>
        <Members table={table} mutation={mutation} onClaimed={onClose} />
      </section>
      {table.you.role === "player" && <TableInvitations table={table} mutation={mutation} />}
      {table.you.host && (
        <details className="disclosure">
          <summary>{lobby("options")}</summary>
          <div className="stack">
            <PlayOptions
              options={table.options}
              opening={table.opening}
              onChange={(options) =>
                mutation.mutate(() => api("updateTable", { tableId: table.id, options }))
              }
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
