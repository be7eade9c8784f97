import type { Person } from "@feverline/protocol/basics";
import type { NightPlan, ProposedTime } from "@feverline/protocol/night";
import { loadCampaign } from "../groups/campaign-store.ts";
import { accessToCampaign } from "../groups/edit-campaign.ts";
import { endOf, loadPlan, nightSummaries, type StoredTime } from "../groups/night-store.ts";
import type { Db } from "../storage/schema.ts";
import { admitted } from "../tables/describe.ts";

export async function showPlan(db: Db, campaignId: string, personId: string): Promise<NightPlan> {
  const campaign = await loadCampaign(db, campaignId);
  accessToCampaign(campaign, personId);
  const { night, times } = await loadPlan(db, campaignId);
  const answers = await db
    .selectFrom("night_answers")
    .selectAll()
    .where("campaign_id", "=", campaignId)
    .orderBy("person_id")
    .execute();
  const people = new Map(admitted(campaign.members).map(({ id, name }) => [id, { id, name }]));
  const member = (id: string | null): Person | null => people.get(id ?? "") ?? null;
  const describe = ({ id, starts_at, note, proposed_by }: StoredTime): ProposedTime => ({
    id,
    startsAt: starts_at.toISOString(),
    note,
    by: member(proposed_by),
    answers: answers
      .filter(({ time_id }) => time_id === id)
      .map(({ person_id, answer }) => ({ personId: person_id, answer })),
  });
  return {
    night: night
      ? {
          ...describe(night.time),
          endsAt: endOf(night.time).toISOString(),
          cancelled: night.cancelled,
          changedBy: member(night.changed_by),
        }
      : null,
    times: campaign.finished ? [] : times.map(describe),
    timesToAnswer: (await nightSummaries(db, personId))(campaign).timesToAnswer,
  };
}
