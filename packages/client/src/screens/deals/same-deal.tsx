import type { Table } from "@feverline/protocol/table";
import { useQuery } from "@tanstack/react-query";
import { Layers, ListOrdered } from "lucide-react";
import { type ReactElement, useState } from "react";
import { useLocation } from "wouter";
import { api, useSharedMutation } from "../../connection/api.ts";
import { Button, LinkButton } from "../../ui/controls/button.tsx";
import { Dialog } from "../../ui/controls/dialog.tsx";
import { Loading, Notice } from "../../ui/controls/states.tsx";
import { useGame } from "../manifest/games.ts";
import { LinkCard } from "../people/devices/link-card.tsx";
import { t } from "./messages.ts";

/** The way from a finished game to its deal: the day's results, or else its link. */
export function SameDeal({ table }: { table: Table }): ReactElement | null {
  const [isOpen, setOpen] = useState(false);
  if (!useGame(table.game).singleGame?.repeats || table.opening?.kind === "moment") return null;
  if (table.opening?.kind === "daily") return <DailyResults tableId={table.id} />;
  return (
    <>
      <Button icon={Layers} onPress={() => setOpen(true)}>
        {t("same")}
      </Button>
      {isOpen && (
        <Dialog title={t("same.title")} onClose={() => setOpen(false)}>
          <WaysToRepeat table={table} />
        </Dialog>
      )}
    </>
  );
}

function DailyResults({ tableId }: { tableId: string }): ReactElement | null {
  const { data } = useQuery({
    queryKey: ["table-deal", tableId],
    queryFn: () => api("getTableDeal", { tableId }),
  });
  if (!data?.daily) return null;
  return (
    <LinkButton href={`/daily/${data.daily.day}`} icon={ListOrdered}>
      {t("daily.results")}
    </LinkButton>
  );
}

function WaysToRepeat({ table: { id: tableId, you, rematchId } }: { table: Table }): ReactElement {
  const [, navigate] = useLocation();
  const mutation = useSharedMutation();
  const { data, error } = useQuery({
    queryKey: ["deal-link", tableId],
    queryFn: () => api("getDealLink", { tableId }),
  });
  if (error) return <Notice tone="danger">{error.message}</Notice>;
  if (!data) return <Loading />;
  const path = `/deals/${data.code}`;
  const rematch = async (): Promise<void> =>
    navigate(`/tables/${(await api("rematch", { tableId, sameDeal: true })).id}`);
  return (
    <>
      <p>{t("same.lead")}</p>
      <LinkCard label={t("same.link")} path={path} />
      {mutation.error && <Notice tone="danger">{mutation.error.message}</Notice>}
      <div className="dialog-actions">
        <LinkButton href={path}>{t("same.newTable")}</LinkButton>
        {you.role === "player" && !rematchId && (
          <Button variant="primary" isPending={mutation.isPending} onPress={() => mutation.mutate(rematch)}>
            {t("same.rematch")}
          </Button>
        )}
      </div>
    </>
  );
}
