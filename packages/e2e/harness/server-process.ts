/** The real server, in a process of its own so that a test can kill it. Only deals and records are arranged. */
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { CampaignRecord } from "@feverline/rules/campaign/record";
import { insertRecord } from "@feverline/server/groups/campaign-records";
import type { Deal } from "@feverline/server/matches/games";
import { startServer } from "@feverline/server/start";
import type { Opening } from "./server.ts";

const { openingsDir, ...settings } = JSON.parse(process.argv[2] ?? "{}");

const deal: Deal = ({ table, setup, engine }) => {
  const files = [table.id, table.campaignId].map((id) => join(openingsDir, `${id}.json`));
  const file = files.find((path) => existsSync(path));
  if (!file) return undefined;
  const opening: Opening = JSON.parse(readFileSync(file, "utf8"));
  return "seed" in opening
    ? engine.setup({ ...setup, seed: opening.seed })
    : { state: opening.state, events: [] };
};

const server = await startServer({ ...settings, deal });
process.on("message", ([campaignId, record]: [string, CampaignRecord]) => {
  void insertRecord(server.services.db, campaignId, record, null).then(() => process.send?.("stored"));
});
process.on("disconnect", () => process.exit());
process.send?.(server.port);
