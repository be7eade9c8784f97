import type { Table } from "@feverline/protocol/table";
import { type ReactElement, useState } from "react";
import { api } from "../../connection/api.ts";
import { Strip } from "../presence/strip.tsx";
import { t } from "./messages.ts";
import { pushTrouble, subscribe, usePush } from "./push.ts";
import { useWebhook, webhookTrouble } from "./webhook.ts";

/** A receiver may be down for an hour, which is no reason to give it up or to lose the room for that long. */
function Trouble({
  words,
  requests,
}: {
  words: string;
  requests: Record<string, () => Promise<unknown>>;
}): ReactElement | null {
  const [isHidden, setHidden] = useState(false);
  return isHidden ? null : (
    <Strip words={words} requests={{ ...requests, [t("hide")]: async () => setHidden(true) }} />
  );
}

function PushTrouble(): ReactElement | null {
  const { data, refetch } = usePush();
  const words = pushTrouble(data);
  if (!data || !words) return null;
  const requests = {
    [t("push.again")]: () => subscribe(data.publicKey).then(() => refetch()),
    [t("push.off")]: () => api("unsubscribePush", {}).then(() => refetch()),
  };
  return <Trouble words={words} requests={requests} />;
}

function WebhookTrouble({ tableId }: { tableId: string }): ReactElement | null {
  const { data, refetch } = useWebhook({ tableId });
  const words = webhookTrouble(data);
  if (!words) return null;
  const remove = (): Promise<unknown> => api("removeWebhook", { tableId }).then(() => refetch());
  return <Trouble words={words} requests={{ [t("webhook.remove")]: remove }} />;
}

/** Nobody looks in a menu for a notice that they do not know they missed, so the table says it. */
export default function NoticeTroubles({ table }: { table: Table }): ReactElement {
  return (
    <>
      <PushTrouble />
      {table.you.host && <WebhookTrouble tableId={table.id} />}
    </>
  );
}
