import type { Output } from "@feverline/protocol/routes";
import type { WebhookFormat } from "@feverline/protocol/routes/notices";
import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import { api } from "../../connection/api.ts";
import { t } from "./messages.ts";

type Webhook = Output<"getWebhook">["webhook"];

/** Where a webhook is reached from. A campaign's tables all reach the campaign's. */
export type WebhookPlace = { tableId: string } | { campaignId: string };

export function useWebhook(place: WebhookPlace): UseQueryResult<Webhook> {
  return useQuery({
    queryKey: ["webhook", place],
    queryFn: async () =>
      (await ("tableId" in place ? api("getWebhook", place) : api("getCampaignWebhook", place))).webhook,
  });
}

export function setWebhook(place: WebhookPlace, format: WebhookFormat, url: string): Promise<unknown> {
  return "tableId" in place
    ? api("setWebhook", { ...place, format, url })
    : api("setCampaignWebhook", { ...place, format, url });
}

export function removeWebhook(place: WebhookPlace): Promise<unknown> {
  return "tableId" in place ? api("removeWebhook", place) : api("removeCampaignWebhook", place);
}

export function webhookTrouble(webhook: Webhook | undefined): string | undefined {
  if (!webhook?.failure) return undefined;
  return t(webhook.gone ? "webhook.gone" : "webhook.failed", {
    host: webhook.host,
    failure: webhook.failure,
  });
}
