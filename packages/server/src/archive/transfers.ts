import { ProblemError } from "@feverline/protocol/errors";
import { openThreads } from "../basics/threads.ts";
import { loadCampaign } from "../groups/campaign-store.ts";
import { requireLeaveToCreate } from "../groups/creation.ts";
import { showCampaign } from "../groups/describe-campaign.ts";
import { accessToCampaign } from "../groups/edit-campaign.ts";
import { insertCampaign } from "../groups/insert-campaign.ts";
import { signedIn } from "../http/api.ts";
import type { Feature, Services } from "../services.ts";
import { requireHost } from "../tables/access.ts";
import { exportCampaign, type ReadCampaign } from "./campaign-file.ts";
import type { Reading } from "./worker.ts";

/** One for the process. A failure reaches the import that it ends. */
const reader = openThreads("archive", { count: 1, idleMs: 60_000, onError: () => undefined });

/** Checking a large file can take most of a second, which no table should wait for. */
async function readAside(file: string): Promise<ReadCampaign> {
  const reading = await reader.run<Reading>("readUpload", file);
  if ("refusal" in reading) throw new ProblemError(reading.refusal);
  return reading.campaign;
}

/** A campaign's host takes it to another server, or keeps a copy. */
export function transfers(services: Services): Feature {
  const { db } = services;
  return {
    routes: {
      exportCampaign: async ({ campaignId }, caller) => {
        const { id } = signedIn(caller);
        requireHost(accessToCampaign(await loadCampaign(db, campaignId), id));
        return { file: await exportCampaign(services, campaignId) };
      },

      importCampaign: async ({ file, passphrase }, caller) => {
        const host = await requireLeaveToCreate(services, caller, passphrase);
        const campaign = { ...(await readAside(file)), host };
        return db
          .transaction()
          .execute(async (trx) => showCampaign(trx, await insertCampaign(trx, campaign), host.id));
      },
    },
  };
}
