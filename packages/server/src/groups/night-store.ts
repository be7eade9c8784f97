import type { NightSummary } from "@feverline/protocol/night";
import { type Selectable, sql } from "kysely";
import { newId } from "../basics/tokens.ts";
import type { Db, NightMention, Schema } from "../storage/schema.ts";

const HOUR_MS = 60 * 60_000;
/** How long a night is in a calendar, and so how long the campaign goes on showing one that has begun. */
const NIGHT_MS = 3 * HOUR_MS;
const REMINDER_MS = HOUR_MS;

export type StoredTime = Selectable<Schema["night_times"]>;
export type StoredNight = Selectable<Schema["nights"]> & { time: StoredTime };

export interface StoredPlan {
  night: StoredNight | undefined;
  /** The others that are still to come, earliest first. */
  times: StoredTime[];
}

/** A time as an export has it. Its proposer and its answers belong to people, who are not exported. */
export type PortableTime = NightMention & { chosen: boolean };

export function hasBegun({ starts_at }: StoredTime): boolean {
  return starts_at.getTime() <= Date.now();
}

export function endOf({ starts_at }: StoredTime): Date {
  return new Date(starts_at.getTime() + NIGHT_MS);
}

export function mentionOf({ starts_at, zone, note }: StoredTime): NightMention {
  return { at: starts_at.toISOString(), zone, note };
}

/** A night that began before this is over. */
function earliestStart(): Date {
  return new Date(Date.now() - NIGHT_MS);
}

export async function loadPlan(db: Db, campaignId: string): Promise<StoredPlan> {
  const chosen = await db
    .selectFrom("nights")
    .selectAll()
    .where("campaign_id", "=", campaignId)
    .executeTakeFirst();
  const all = await db
    .selectFrom("night_times")
    .selectAll()
    .where("campaign_id", "=", campaignId)
    .where("starts_at", ">", earliestStart())
    .orderBy("starts_at")
    .execute();
  const time = all.find(({ id }) => id === chosen?.time_id);
  const isShown = chosen && time && !(chosen.cancelled && hasBegun(time));
  return {
    night: isShown ? { ...chosen, time } : undefined,
    times: all.filter((other) => other !== time && !hasBegun(other)),
  };
}

export async function forgetPassedTimes(trx: Db, campaignId: string): Promise<void> {
  await trx
    .deleteFrom("night_times")
    .where("campaign_id", "=", campaignId)
    .where("starts_at", "<=", earliestStart())
    .execute();
}

/** With an `earlier` night, this one takes its place in people's calendars. */
export async function saveNight(
  trx: Db,
  time: Pick<StoredTime, "id" | "campaign_id" | "starts_at">,
  { earlier, by, cancelled = false }: { earlier?: StoredNight; by: string | null; cancelled?: boolean },
): Promise<void> {
  const reminder = new Date(time.starts_at.getTime() - REMINDER_MS);
  const night = {
    campaign_id: time.campaign_id,
    time_id: time.id,
    entry_id: earlier?.entry_id ?? newId(),
    revision: earlier ? earlier.revision + 1 : 0,
    cancelled,
    changed_by: by,
    changed_at: sql<Date>`now()`,
    // The notice of a choice that is made later than this is reminder enough.
    remind_at: cancelled || reminder.getTime() <= Date.now() ? null : reminder,
  };
  await trx
    .insertInto("nights")
    .values(night)
    .onConflict((conflict) => conflict.column("campaign_id").doUpdateSet(night))
    .execute();
}

/** Gives what to say of each campaign that the person has joined. */
export async function nightSummaries(
  db: Db,
  personId: string,
): Promise<(campaign: { id: string; finished: boolean }) => NightSummary> {
  const { rows } = await sql<{ id: string; at: Date | null; unanswered: number }>`
    select m.campaign_id as id, c.starts_at as at,
      (select count(*)::int from night_times t
        where t.campaign_id = m.campaign_id and t.starts_at > now() and t.id is distinct from n.time_id
          and (c.id is null or t.proposed_at > n.changed_at)
          and not exists (select from night_answers where time_id = t.id and person_id = m.person_id)) as unanswered
    from campaign_members m left join nights n using (campaign_id)
      left join night_times c on c.id = n.time_id and not n.cancelled and c.starts_at > ${earliestStart()}
    where m.person_id = ${personId}`.execute(db);
  const byId = new Map(rows.map((row) => [row.id, row]));
  return ({ id, finished }) => ({
    nightAt: byId.get(id)?.at?.toISOString() ?? null,
    timesToAnswer: finished ? 0 : (byId.get(id)?.unanswered ?? 0),
  });
}

export async function portableTimes(db: Db, campaignId: string): Promise<PortableTime[]> {
  const { night, times } = await loadPlan(db, campaignId);
  const chosen = night && !night.cancelled && !hasBegun(night.time) ? [night.time] : [];
  return [...chosen, ...times].map((time) => ({ ...mentionOf(time), chosen: chosen.includes(time) }));
}

/** The night gets a calendar entry of its own, since the campaign that it was copied from may go on. */
export async function insertTimes(trx: Db, campaignId: string, times: PortableTime[]): Promise<void> {
  for (const { at, zone, note, chosen } of times) {
    const time = { id: newId(), campaign_id: campaignId, starts_at: new Date(at), zone, note };
    if (time.starts_at.getTime() <= Date.now()) continue;
    await trx.insertInto("night_times").values(time).execute();
    if (chosen) await saveNight(trx, time, { by: null });
  }
}
