import { LIMITS } from "@feverline/protocol/limits";
import type { NightAnswer, NightPlan } from "@feverline/protocol/night";
import { sql } from "kysely";
import { problem } from "../basics/problems.ts";
import { rateLimit } from "../basics/rate-limit.ts";
import { newId } from "../basics/tokens.ts";
import { WEEK_MS } from "../groups/attendance.ts";
import { type CampaignEdit, editCampaign } from "../groups/edit-campaign.ts";
import {
  forgetPassedTimes,
  hasBegun,
  loadPlan,
  type StoredPlan,
  type StoredTime,
  saveNight,
} from "../groups/night-store.ts";
import { signedIn } from "../http/api.ts";
import type { Caller, Feature, Services } from "../services.ts";
import type { Db } from "../storage/schema.ts";
import { requirePlayer } from "../tables/access.ts";
import { instantOf } from "./clock-time.ts";
import { showPlan } from "./describe.ts";
import { tellOfChange, tellOfProposal } from "./telling.ts";

type PlanEdit = CampaignEdit & StoredPlan;

const FURTHEST_MS = 54 * WEEK_MS;
const CHANGES_PER_MINUTE = 60;
/** Each of these makes the whole group's phones ring. */
const CHOICES_PER_HOUR = 20;
/** A minute, on a server as it is shipped. */
const PROPOSAL_SWEEPS = 30;

/** Any member proposes and answers. Any player decides, so that a group whose host is away can still meet. */
export function nights(services: Services): Feature {
  const { db, settings } = services;
  const spendChange = rateLimit(CHANGES_PER_MINUTE, 60);
  const spendChoice = rateLimit(CHOICES_PER_HOUR, 60 * 60);

  async function edit(
    caller: Caller,
    campaignId: string,
    change: (edit: PlanEdit) => Promise<void>,
  ): Promise<NightPlan> {
    const { id } = signedIn(caller);
    await spendChange(id);
    await editCampaign(services, caller, campaignId, async (context) => {
      await forgetPassedTimes(context.trx, campaignId);
      await change({ ...context, ...(await loadPlan(context.trx, campaignId)) });
    });
    return showPlan(db, campaignId, id);
  }

  async function spendChoiceOf({ person }: PlanEdit): Promise<void> {
    await spendChoice(person.id).catch(() => {
      throw problem("too-fast", "You have changed game night many times in this hour. Try again later.");
    });
  }

  return {
    changingGroup: forgetBanned,
    routes: {
      getNight: ({ campaignId }, caller) => showPlan(db, campaignId, signedIn(caller).id),

      proposeTime: async ({ campaignId, time, zone, note }, caller) => {
        const { instant, repeated } = instantOf(time, zone);
        const timeId = newId();
        const plan = await edit(caller, campaignId, async (context) => {
          requireRoomFor(context, instant);
          const proposed = { id: timeId, starts_at: instant, zone, note, proposed_by: context.person.id };
          await context.trx
            .insertInto("night_times")
            .values({ campaign_id: campaignId, ...proposed })
            .execute();
          await saveAnswer(context, timeId, "yes");
          await tellOfProposal(context, PROPOSAL_SWEEPS * settings.sweepMs);
        });
        return { ...plan, timeId, repeated };
      },

      removeTime: ({ campaignId, timeId }, caller) =>
        edit(caller, campaignId, async ({ trx, night, times, person, access }) => {
          if (night?.time_id === timeId)
            throw problem("conflict", "That time has been chosen as game night.");
          const time = times.find(({ id }) => id === timeId);
          if (!time) return;
          if (time.proposed_by !== person.id) requirePlayer(access);
          await trx.deleteFrom("night_times").where("id", "=", timeId).execute();
        }),

      answerTime: ({ campaignId, timeId, answer }, caller) =>
        edit(caller, campaignId, (context) => saveAnswer(context, timeIn(context, timeId).id, answer)),

      chooseNight: ({ campaignId, timeId, insteadOf }, caller) =>
        edit(caller, campaignId, async (context) => {
          const { trx, night, person, access } = context;
          requirePlayer(access);
          requireUnfinishedYear(context);
          const time = timeIn(context, timeId);
          if (night?.time_id === timeId && !night.cancelled) return;
          // A group that is at this week's night is choosing next week's, which is another calendar entry.
          const earlier = night && !hasBegun(night.time) ? night : undefined;
          const from = earlier?.cancelled === false ? [earlier.time] : [];
          if (from.some(({ id }) => id !== insteadOf))
            throw problem(
              "stale",
              "Someone has just chosen another time. Look at it before you move the night.",
            );
          await spendChoiceOf(context);
          await saveNight(trx, time, { earlier, by: person.id });
          await tellOfChange(context, from.length > 0 ? "moved" : "chosen", [time, ...from]);
        }),

      cancelNight: ({ campaignId, timeId }, caller) =>
        edit(caller, campaignId, async (context) => {
          const { trx, night, person, access } = context;
          requirePlayer(access);
          if (night?.time_id !== timeId) throw problem("stale", "Game night is no longer at that time.");
          if (night.cancelled) return;
          if (hasBegun(night.time)) throw problem("conflict", "That game night has already begun.");
          await spendChoiceOf(context);
          await saveNight(trx, night.time, { earlier: night, by: person.id, cancelled: true });
          await tellOfChange(context, "cancelled", [night.time]);
        }),
    },
  };
}

function allTimes({ night, times }: StoredPlan): StoredTime[] {
  return night ? [night.time, ...times] : times;
}

function timeIn(plan: StoredPlan, timeId: string): StoredTime {
  const time = allTimes(plan).find(({ id }) => id === timeId);
  if (!time) throw problem("not-found", "That time has passed, or has been removed.");
  return time;
}

function requireUnfinishedYear({ campaign }: PlanEdit): void {
  if (campaign.finished) throw problem("conflict", "This campaign's year is over.");
}

function requireRoomFor(edit: PlanEdit, instant: Date): void {
  requireUnfinishedYear(edit);
  const aheadMs = instant.getTime() - Date.now();
  if (aheadMs <= 0) throw problem("malformed", "That time has already passed. Choose one that is to come.");
  if (aheadMs > FURTHEST_MS) throw problem("malformed", "That is more than a year away. Check the year.");
  const times = allTimes(edit);
  if (times.some(({ starts_at }) => starts_at.getTime() === instant.getTime()))
    throw problem("conflict", "That time has already been proposed.");
  if (times.length >= LIMITS.nightTimes)
    throw problem("conflict", `A campaign holds ${LIMITS.nightTimes} proposed times. Remove one first.`);
  // A link to watch may be public, and its holders should not be able to crowd the players out.
  const own = times.filter(({ proposed_by }) => proposed_by === edit.person.id);
  if (edit.access.role === "watcher" && own.length >= LIMITS.watchersTimes)
    throw problem("conflict", `A spectator may propose ${LIMITS.watchersTimes} times. Remove one first.`);
}

async function saveAnswer(
  { trx, campaign, person }: CampaignEdit,
  timeId: string,
  answer: NightAnswer | null,
): Promise<void> {
  const key = { campaign_id: campaign.id, person_id: person.id, time_id: timeId };
  await trx
    .deleteFrom("night_answers")
    .where((eb) => eb.and(key))
    .execute();
  if (answer)
    await trx
      .insertInto("night_answers")
      .values({ ...key, answer })
      .execute();
}

/** A banned member's answers go, and so do their times, with their notes, unless one is the group's night. */
async function forgetBanned(trx: Db, campaignId: string): Promise<void> {
  await sql`
    with banned as (select person_id from campaign_members where campaign_id = ${campaignId} and role = 'banned'),
      answers as (delete from night_answers where campaign_id = ${campaignId} and person_id in (table banned))
    delete from night_times where campaign_id = ${campaignId} and proposed_by in (table banned)
      and id not in (select time_id from nights where campaign_id = ${campaignId})`.execute(trx);
}
