import { z } from "zod";
import { Id, Passphrase } from "../basics.ts";
import { Campaign } from "../campaign.ts";
import { LIMITS } from "../limits.ts";
import type { Route } from "../route.ts";

export const operationRoutes = {
  getServer: {
    summary:
      "The address that links should have, if one is set, and whether creating a table needs a passphrase.",
    input: z.strictObject({}),
    output: z.object({ publicUrl: z.string().nullable(), needsPassphrase: z.boolean() }),
  },
  exportCampaign: {
    summary: "Host only. The text of a file that holds the campaign as of its last finished game.",
    input: z.strictObject({ campaignId: Id }),
    output: z.object({ file: z.string() }),
  },
  importCampaign: {
    summary: "Makes a new campaign, with you as its host, from the text of an exported file.",
    input: z.strictObject({ file: z.string(), passphrase: Passphrase.optional() }),
    output: Campaign,
    // Quoting the file as a JSON string makes it longer.
    maxBytes: 2 * LIMITS.importBytes,
  },
} satisfies Record<string, Route>;
