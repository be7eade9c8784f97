import type { Output } from "@feverline/protocol/routes";
import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import { api } from "../../connection/api.ts";
import { t } from "./messages.ts";

type Webhook = Output<"getWebhook">["webhook"];

export function useWebhook(tableId: string): UseQueryResult<Webhook> {
  return useQuery({
    queryKey: ["webhook", tableId],
    queryFn: async () => (await api("getWebhook", { tableId })).webhook,
  });
}

export function webhookTrouble(webhook: Webhook | undefined): string | undefined {
  if (!webhook?.failure) return undefined;
  return t(webhook.gone ? "webhook.gone" : "webhook.failed", {
    host: webhook.host,
    failure: webhook.failure,
  });
}
