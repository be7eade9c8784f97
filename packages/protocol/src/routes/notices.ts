import { z } from "zod";
import { Done, Id, line } from "../basics.ts";
import type { Route } from "../route.ts";

export const WebhookFormat = z.enum(["discord", "slack", "ntfy"]);
export type WebhookFormat = z.infer<typeof WebhookFormat>;

const AtTable = z.strictObject({ tableId: Id });
const Address = line(2000);
const Nothing = z.strictObject({});
const InCampaign = z.strictObject({ campaignId: Id });
const Webhook = z.object({
  webhook: z
    .object({ format: WebhookFormat, host: z.string(), failure: z.string().nullable(), gone: z.boolean() })
    .nullable(),
});

export const noticeRoutes = {
  getWebhook: {
    summary:
      "Host only. The table's webhook, without its secret path, and why it last failed, if it did. One that is `gone` is sent nothing more.",
    input: AtTable,
    output: Webhook,
  },
  setWebhook: {
    summary: "Host only. Where the table's notices go. In a campaign it serves every game.",
    input: AtTable.extend({ format: WebhookFormat, url: Address }),
    output: Done,
  },
  removeWebhook: { summary: "Host only. Stops the table's webhook.", input: AtTable, output: Done },
  getCampaignWebhook: {
    summary: "Host only. The webhook that a campaign's tables share, whether or not it has one open.",
    input: InCampaign,
    output: Webhook,
  },
  setCampaignWebhook: {
    summary: "Host only. Where the notices of a campaign and of its games go.",
    input: InCampaign.extend({ format: WebhookFormat, url: Address }),
    output: Done,
  },
  removeCampaignWebhook: {
    summary: "Host only. Stops the campaign's webhook.",
    input: InCampaign,
    output: Done,
  },
  getPush: {
    summary:
      "This server's public key for Web Push, whether this browser is subscribed, and why its last notice failed, if it did.",
    input: Nothing,
    output: z.object({ publicKey: z.string(), subscribed: z.boolean(), failure: z.string().nullable() }),
  },
  subscribePush: {
    summary: "Tells this browser by Web Push whenever there is a notice for you, until it is signed out.",
    input: z.strictObject({
      endpoint: Address,
      p256dh: z.string().regex(/^[\w-]{87}=?$/, "is not a public key"),
      auth: z.string().regex(/^[\w-]{22}(==)?$/, "is not a 16-byte secret"),
    }),
    output: Done,
  },
  unsubscribePush: { summary: "Stops Web Push to this browser.", input: Nothing, output: Done },
} satisfies Record<string, Route>;
