import type { Table } from "@feverline/protocol/table";
import { DoorOpen, Flag, Pause } from "lucide-react";
import type { ReactElement } from "react";
import { useLocation } from "wouter";
import { api, type SharedMutation } from "../../connection/api.ts";
import type { Match } from "../../connection/match.ts";
import { useStore } from "../../connection/store.ts";
import { Button } from "../../ui/controls/button.tsx";
import { ConfirmButton } from "../../ui/controls/confirm-button.tsx";
import { concessionWarning } from "./concession.ts";
import { t } from "./messages.ts";

/** The ways to stop playing: for now, for this game, or for good. */
export function WaysOut({
  table,
  match,
  mutation,
  onDone,
}: {
  table: Table;
  match: Match;
  mutation: SharedMutation;
  onDone: () => void;
}): ReactElement {
  const { id: tableId, you, pausedBy, campaignId } = table;
  const [, navigate] = useLocation();
  const game = useStore(match);
  const isSeated = you.seats.length > 0;
  const pause = (): Promise<void> => api("setPaused", { tableId, paused: true }).then(onDone);
  const concede = (): Promise<void> => api("proposeConceding", { tableId }).then(onDone);
  const leave = (): Promise<void> =>
    api("removeMember", { tableId, personId: you.personId ?? "" }).then(() => navigate("/"));
  return (
    <div className="table-menu-ways">
      {isSeated && !pausedBy && (
        <Button icon={Pause} onPress={() => mutation.mutate(pause)}>
          {t("pause")}
        </Button>
      )}
      {isSeated && (
        <ConfirmButton
          label={t("concede")}
          icon={Flag}
          warning={concessionWarning(game)}
          onConfirm={() => mutation.mutate(concede)}
        />
      )}
      {!campaignId && !you.host && (
        <ConfirmButton
          label={t("leave")}
          icon={DoorOpen}
          warning={t("leave.warning")}
          onConfirm={() => mutation.mutate(leave)}
        />
      )}
    </div>
  );
}
