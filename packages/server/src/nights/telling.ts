import type { Person } from "@feverline/protocol/basics";
import { sql } from "kysely";
import type { StoredCampaign } from "../groups/campaign-store.ts";
import type { CampaignEdit } from "../groups/edit-campaign.ts";
import { sendNews } from "../groups/news.ts";
import { mentionOf, type StoredTime } from "../groups/night-store.ts";
import type { Db } from "../storage/schema.ts";
import { asKnownTo } from "../tables/names.ts";
import { playersOf } from "../tables/record.ts";

/** Those who have said of any of these times that they can or may come, and those who have said that they cannot. */
async function answersTo(trx: Db, times: StoredTime[]): Promise<Record<"keen" | "unable", string[]>> {
  const rows = await trx
    .selectFrom("night_answers")
    .select(["person_id", "answer"])
    .where("time_id", "=", sql<string>`any(${times.map(({ id }) => id)})`)
    .execute();
  return {
    keen: rows.filter(({ answer }) => answer !== "no").map(({ person_id }) => person_id),
    unable: rows.filter(({ answer }) => answer === "no").map(({ person_id }) => person_id),
  };
}

function without(people: string[], { id }: Person): string[] {
  return people.filter((other) => other !== id);
}

/** It waits, and gives way to the same person's next one, so that several times in a row make one notice. */
export async function tellOfProposal({ trx, campaign, person }: CampaignEdit, waitMs: number): Promise<void> {
  await trx
    .deleteFrom("notices")
    .where("campaign_id", "=", campaign.id)
    .where(sql<boolean>`news->>'kind' = 'proposed' and news->'by'->>'id' = ${person.id}`)
    .execute();
  const news = { kind: "proposed", by: asKnownTo(campaign, person) } as const;
  await sendNews({ trx, id: campaign.id }, news, without(playersOf(campaign), person), waitMs);
}

/** `times` has the night's time first, and then the one that it was moved from. */
export async function tellOfChange(
  { trx, campaign, person }: CampaignEdit,
  kind: "chosen" | "moved" | "cancelled",
  times: [StoredTime, ...StoredTime[]],
): Promise<void> {
  // Whatever is still waiting to be sent about the night would now be untrue.
  await trx
    .deleteFrom("notices")
    .where("campaign_id", "=", campaign.id)
    .where(sql<boolean>`(news->'night' is not null or news->>'kind' = 'proposed' and ${kind} <> 'cancelled')`)
    .execute();
  const people = without([...playersOf(campaign), ...(await answersTo(trx, times)).keen], person);
  const news = { kind, by: asKnownTo(campaign, person), night: mentionOf(times[0]) };
  await sendNews({ trx, id: campaign.id }, news, people);
}

export async function remind(trx: Db, campaign: StoredCampaign, time: StoredTime): Promise<void> {
  const { keen, unable } = await answersTo(trx, [time]);
  const people = [...playersOf(campaign).filter((id) => !unable.includes(id)), ...keen];
  await sendNews({ trx, id: campaign.id }, { kind: "reminder", night: mentionOf(time) }, people);
}
