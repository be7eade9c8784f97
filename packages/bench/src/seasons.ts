import { botRunners, playOut } from "@feverline/bots/simulation/play-out";
import type { CampaignGameId } from "@feverline/protocol/campaign";
import type { CampaignRules } from "@feverline/rules/campaign/campaign";
import { type CampaignRecord, MONTHS } from "@feverline/rules/campaign/record";
import { playYear } from "@feverline/rules/campaign/run";
import { awaited } from "@feverline/rules/engine/game";
import { CAMPAIGNS } from "@feverline/stories/campaigns";
import { invite, newPerson, startTable } from "./feverline.ts";
import { type Figures, figuresOf, openTables, playAll, rounded, type Sample } from "./measure.ts";
import type { Rig } from "./rig.ts";
import { movesFrom, PEOPLE, type Script, SEATS } from "./script.ts";
import type { ServerProcess } from "./server-process.ts";
import type { Table } from "./table.ts";

const TABLES = 16;
const COMMANDS_PER_TABLE = 60;

/** The records from which each month was first tried, in a year that `quick` played. */
function recordsByMonth(rules: CampaignRules): CampaignRecord[] {
  const records: CampaignRecord[] = [];
  playYear(rules, {
    seed: "bench",
    options: {},
    runners: () => botRunners(SEATS),
    play(state, record) {
      records[record.campaign.month] ??= record;
      playOut(rules.engine, state, "quick", "bench");
      return state;
    },
  });
  return records;
}

/** A game from its first action phase on. */
function scriptFor({ engine }: CampaignRules, record: CampaignRecord | undefined, seed: string): Script {
  const first = engine.setup({ seed, runners: PEOPLE, options: { record } }).state;
  while (first.phase !== "actions" || first.prompt) {
    const [seat = 0] = awaited(first);
    const [command] = engine.legal(engine.view(first, { seats: [seat] }), seat);
    if (!command || !engine.advance(first, seat, command).ok)
      throw new Error("A game could not be prepared.");
  }
  return { first, moves: movesFrom(engine, first, seed).slice(0, COMMANDS_PER_TABLE) };
}

async function openCampaignTable(server: ServerProcess, script: Script): Promise<Table> {
  const host = await newPerson(server);
  const { id, invitations } = await host.api("createCampaign", { game: script.first.game as CampaignGameId });
  const people = [host, ...(await invite(server, invitations.play, SEATS - 1))];
  let tableId = "";
  for (const { api } of people) tableId = (await api("joinNextGame", { campaignId: id })).id;
  return startTable(server, tableId, people, script);
}

/** What a command costs in each campaign's first month and in its last. */
export async function measureSeasons(rig: Rig, rounds: number): Promise<Record<string, object>> {
  const server = await rig.start("feverline");
  const results: Record<string, object> = {};
  for (const rules of CAMPAIGNS) {
    console.error(rules.id);
    const records = recordsByMonth(rules);
    const months = [1, MONTHS].map((month) => ({
      scripts: Array.from({ length: TABLES }, (_, index) =>
        scriptFor(rules, records[month], `bench/${index}`),
      ),
      samples: [] as Sample[],
    }));
    for (let round = 0; round <= rounds; round++) {
      for (const { scripts, samples } of months) {
        const tables = await openTables(TABLES, (index) =>
          openCampaignTable(server, scripts[index] as Script),
        );
        const sample = await playAll(server, tables);
        if (round > 0) samples.push(sample);
      }
    }
    const [january, december] = months.map(({ samples }) => figuresOf(samples)) as [Figures, Figures];
    results[`${rules.id}, January`] = january;
    results[`${rules.id}, December`] = december;
    results[`${rules.id}, ratios`] = {
      commandsPerSecond: rounded(december.commandsPerSecond / january.commandsPerSecond),
      cpuMsPerCommand: rounded(december.cpuMsPerCommand / january.cpuMsPerCommand),
    };
  }
  return results;
}
