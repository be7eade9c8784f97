import { Timestamp, Title } from "@feverline/protocol/basics";
import { CampaignGameId } from "@feverline/protocol/campaign";
import { DEFAULT_OPTIONS } from "@feverline/protocol/defaults";
import { LIMITS } from "@feverline/protocol/limits";
import { NightNote, TimeZone } from "@feverline/protocol/night";
import { Notebook } from "@feverline/protocol/notebook";
import { TableOptions } from "@feverline/protocol/table";
import type { PortableRecord } from "@feverline/rules/campaign/adopt";
import { type CampaignRules, openRecord, RECORD_FORMAT } from "@feverline/rules/campaign/campaign";
import { editionOf } from "@feverline/rules/campaign/editions";
import type { CampaignRecord } from "@feverline/rules/campaign/record";
import { portableRecordSchema } from "@feverline/rules/campaign/record-schema";
import { awaited } from "@feverline/rules/engine/game";
import { RefusedError } from "@feverline/rules/engine/refusal";
import { WorldMarksSchema } from "@feverline/rules/long-year/marks-schema";
import { GhostMarksSchema } from "@feverline/rules/paper-ghosts/year/marks-schema";
import { z } from "zod";
import { newToken } from "../basics/tokens.ts";
import { latestRecord } from "../groups/campaign-records.ts";
import { loadCampaign } from "../groups/campaign-store.ts";
import type { NewCampaign } from "../groups/insert-campaign.ts";
import { portableTimes } from "../groups/night-store.ts";
import { loadNotebook } from "../groups/notebook-store.ts";
import type { Games } from "../matches/games.ts";
import type { Db } from "../storage/schema.ts";
import { exportChronicle, readChronicle } from "./chronicle-file.ts";
import { parsePart, seal, TOO_NEW } from "./envelope.ts";
import { FiledName } from "./filed-name.ts";
import { badFile } from "./files.ts";

/** Far more answers than any game needs before its first action. */
const MAX_PREPARATION = 500;

const MARKS: Record<CampaignGameId, z.ZodType> = {
  "long-year": WorldMarksSchema,
  "paper-ghosts": GhostMarksSchema,
};

const NightTimes = z
  .array(z.object({ at: Timestamp, zone: TimeZone, note: NightNote.nullable(), chosen: z.boolean() }))
  .max(LIMITS.nightTimes)
  .refine(
    (times) => new Set(times.map(({ at }) => Date.parse(at))).size === times.length,
    "a time is repeated",
  )
  .refine((times) => times.filter(({ chosen }) => chosen).length <= 1, "more than one time is chosen");

const CampaignFile = z.object({
  name: Title,
  host: FiledName,
  options: TableOptions.partial(),
  notebook: Notebook.optional(),
  chronicle: z.unknown().optional(),
  nightTimes: NightTimes.optional(),
  record: z.looseObject({
    format: z.int().min(1),
    game: CampaignGameId,
    campaign: z.looseObject({ edition: z.int().min(1).optional() }),
  }),
});

/** The campaign as of its last finished game. It holds no token, id, concealed cover or unopened story. */
export async function exportCampaign(store: { db: Db; games: Games }, campaignId: string): Promise<string> {
  const { db } = store;
  const { name, host, options } = await loadCampaign(db, campaignId);
  const { format, game, campaign, marks, checkpoint, calendar, journal } = await latestRecord(db, campaignId);
  const record: PortableRecord = { format, game, campaign, marks, checkpoint, calendar, journal };
  const notebook = await loadNotebook(db, campaignId);
  const written = notebook.notes.length + notebook.verdicts.length > 0 ? { notebook } : {};
  const played = { id: campaignId, game: game as CampaignGameId, gamesPlayed: campaign.results.length };
  const chronicle = await exportChronicle(store, played);
  const nightTimes = await portableTimes(db, campaignId);
  const planned = nightTimes.length > 0 ? { nightTimes } : {};
  return seal("campaign", { name, host: host.name, options, record, ...written, ...planned, chronicle });
}

/** Whether the next game can be dealt, which uses the marks in ways that no schema can follow. */
function canBeDealt({ engine }: CampaignRules, record: CampaignRecord): boolean {
  const runners = [0, 1, 2, 3].map((person) => ({ person, bot: true, host: false }));
  try {
    const { state } = engine.setup({ seed: "trial", runners, options: { record }, undo: false });
    for (let answers = 0; state.phase === "before" && answers < MAX_PREPARATION; answers++) {
      const [seat = 0] = awaited(state);
      const [answer] = engine.legal(engine.view(state, { seats: [seat] }), seat);
      if (!answer || !engine.advance(state, seat, answer).ok) return false;
    }
    return state.phase !== "before";
  } catch {
    return false;
  }
}

export type ReadCampaign = Omit<NewCampaign, "host"> & { hostName: string };

export function readCampaign(games: Games, content: unknown): ReadCampaign {
  const file = parsePart(CampaignFile, content, "content");
  const { name, host, options, notebook, nightTimes, record: stored } = file;
  if (stored.format > RECORD_FORMAT) throw badFile(TOO_NEW);
  const rules = games.campaign(stored.game);
  // Before the schema, which knows nothing of what a later edition stores.
  if (editionOf(stored.campaign) > rules.editions.length) throw badFile(TOO_NEW);
  const marks = MARKS[stored.game];
  const portable = parsePart(portableRecordSchema(marks), openRecord(stored), "content.record");
  try {
    const record = rules.adopt(portable, newToken());
    if (!record.campaign.ending && !canBeDealt(rules, record)) {
      throw badFile("The campaign is inconsistent: its next game cannot be set up.");
    }
    return {
      game: stored.game,
      name,
      hostName: host,
      options: { ...DEFAULT_OPTIONS, ...options },
      record,
      notebook,
      nightTimes,
      chronicle: readChronicle(file.chronicle, marks, record.campaign.results.length),
    };
  } catch (error) {
    throw error instanceof RefusedError ? badFile(error.message) : error;
  }
}
