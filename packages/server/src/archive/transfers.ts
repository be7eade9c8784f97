import { loadCampaign } from "../groups/campaign-store.ts";
import { requireLeaveToCreate } from "../groups/creation.ts";
import { showCampaign } from "../groups/describe-campaign.ts";
import { accessToCampaign } from "../groups/edit-campaign.ts";
import { insertCampaign } from "../groups/insert-campaign.ts";
import { signedIn } from "../http/api.ts";
import type { Feature, Services } from "../services.ts";
import { requireHost } from "../tables/access.ts";
import { exportCampaign, readCampaign } from "./campaign-file.ts";
import { unseal } from "./envelope.ts";
import { badFile } from "./files.ts";

/** A campaign's host takes it to another server, or keeps a copy. */
export function transfers(services: Services): Feature {
  const { db, games } = services;
  return {
    routes: {
      exportCampaign: async ({ campaignId }, caller) => {
        const { id } = signedIn(caller);
        requireHost(accessToCampaign(await loadCampaign(db, campaignId), id));
        return { file: await exportCampaign(db, campaignId) };
      },

      importCampaign: async ({ file, passphrase }, caller) => {
        const host = await requireLeaveToCreate(services, caller, passphrase);
        const { feverline, content } = unseal(file);
        if (feverline !== "campaign")
          throw badFile("This is a single game, which only an operator can import.");
        const campaign = { ...readCampaign(games, content), host };
        return db
          .transaction()
          .execute(async (trx) => showCampaign(trx, await insertCampaign(trx, campaign), host.id));
      },
    },
  };
}
