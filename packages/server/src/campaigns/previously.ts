import { openRecord } from "@feverline/rules/campaign/campaign";
import { editionOf } from "@feverline/rules/campaign/editions";
import type { CampaignRecord } from "@feverline/rules/campaign/record";
import { synopsisOf } from "@feverline/stories/synopsis/synopsis";
import { sql } from "kysely";
import { DAY_MS, WEEK_MS } from "../groups/attendance.ts";
import { latestRecord } from "../groups/campaign-records.ts";
import { loadCampaign, type StoredCampaign } from "../groups/campaign-store.ts";
import { accessToCampaign } from "../groups/edit-campaign.ts";
import { pastSeats } from "../groups/habits.ts";
import { signedIn } from "../http/api.ts";
import type { Feature, Services } from "../services.ts";
import type { Db } from "../storage/schema.ts";

/** How long after their last move someone is taken to have lost the thread. */
const FORGETTING_MS = { live: 2 * DAY_MS, correspondence: WEEK_MS };

export function previously({ db, games }: Services): Feature {
  return {
    routes: {
      getPreviously: async ({ campaignId }, caller) => {
        const { id: personId } = signedIn(caller);
        const campaign = await loadCampaign(db, campaignId);
        const { role } = accessToCampaign(campaign, personId);
        const record = await latestRecord(db, campaignId);
        const played = await gamesKnown(db, campaign, record, personId);
        const hasStory = campaign.gamesPlayed > 0 && !campaign.finished;
        const lastEnded = played === campaign.gamesPlayed ? gamesOf(record).at(-1)?.date : undefined;
        const lastMs = Math.max(Date.parse(lastEnded ?? "") || 0, await lastMoveMs(db, campaign, personId));
        const isOutOfTouch = Date.now() - lastMs > FORGETTING_MS[campaign.options.pace ?? "live"];
        // Whoever played the last game is reminded of what it did.
        const earlier =
          (await recordAfter(db, campaignId, Math.min(played, campaign.gamesPlayed - 1))) ??
          games.campaign(campaign.game).start({}, editionOf(record.campaign));
        return {
          due: role === "player" && hasStory && isOutOfTouch,
          story: synopsisOf(record),
          earlier: { campaign: earlier.campaign, marks: earlier.marks },
        };
      },
    },
  };
}

function gamesOf({ calendar }: CampaignRecord): { date: string; people: string[] }[] {
  return calendar.filter((entry) => entry.kind === "game");
}

/** How many games there had been when this person last played one to its end. An imported game knows its players by name alone. */
async function gamesKnown(
  db: Db,
  { id, members }: StoredCampaign,
  record: CampaignRecord,
  personId: string,
): Promise<number> {
  const seats = await pastSeats(db, id);
  const name = members.find((member) => member.id === personId)?.name ?? "";
  const last = gamesOf(record).findLastIndex(({ people }, index) => {
    const sitters = seats.filter(({ games }) => games === index + 1);
    return sitters.length > 0
      ? sitters.some(({ person_id, stand_in_id, bot }) => !bot && (stand_in_id ?? person_id) === personId)
      : people.includes(name);
  });
  return last + 1;
}

/** In the game in progress, or 0. A browser says "not ready" merely by opening the line-up. */
async function lastMoveMs(db: Db, { currentTableId }: StoredCampaign, personId: string): Promise<number> {
  const { rows } = await sql<{ at: Date | null }>`
    select max(c.at) as at from commands c join seats s using (table_id, seat)
    where table_id = ${currentTableId} and s.person_id = ${personId} and s.bot is null and s.stand_in_id is null
      and c.command not like '%"ready":false%'`.execute(db);
  return rows[0]?.at?.getTime() ?? 0;
}

/** An import brings only its latest. */
async function recordAfter(db: Db, campaignId: string, games: number): Promise<CampaignRecord | undefined> {
  const row = await db
    .selectFrom("campaign_records")
    .select("record")
    .where("campaign_id", "=", campaignId)
    .where("games", "=", games)
    .executeTakeFirst();
  return row && openRecord(JSON.parse(row.record));
}
