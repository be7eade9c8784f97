import type { Table } from "@feverline/protocol/table";
import { DoorOpen } from "lucide-react";
import { type ReactElement, useState } from "react";
import { useLocation } from "wouter";
import { api, type SharedMutation } from "../../../connection/api.ts";
import { Button } from "../../../ui/controls/button.tsx";
import { Confirm } from "../../../ui/controls/dialog.tsx";
import { t } from "../messages.ts";

/** The host closes the table; anyone else leaves it. A campaign's player only sits this game out. */
export function Exit({ table, mutation }: { table: Table; mutation: SharedMutation }): ReactElement | null {
  const [, navigate] = useLocation();
  const [isAsking, setAsking] = useState(false);
  const { personId, host } = table.you;
  if (!personId || !table.members.some(({ id }) => id === personId)) return null;
  const { campaignId, you } = table;
  if (campaignId && you.role === "player") {
    const standUp = async (): Promise<void> => {
      for (const seat of you.seats) await api("vacateSeat", { tableId: table.id, seat });
      navigate(`/campaigns/${campaignId}`);
    };
    return (
      <Button variant="quiet" icon={DoorOpen} onPress={() => mutation.mutate(standUp)}>
        {t("room.sitOut")}
      </Button>
    );
  }
  const way = host ? "close" : "leave";
  const go = async (): Promise<void> => {
    await (host
      ? api("deleteTable", { tableId: table.id })
      : api("removeMember", { tableId: table.id, personId }));
    navigate("/");
  };
  return (
    <>
      <Button variant="quiet" icon={DoorOpen} onPress={() => setAsking(true)}>
        {t(`room.${way}`)}
      </Button>
      {isAsking && (
        <Confirm
          title={t(`room.${way}.ask`)}
          action={t(`room.${way}`)}
          isDangerous
          onConfirm={() => mutation.mutate(go)}
          onClose={() => setAsking(false)}
        >
          <p>{t(`room.${way}.warning`)}</p>
        </Confirm>
      )}
    </>
  );
}
