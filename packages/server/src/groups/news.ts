import { sql } from "kysely";
import { newId } from "../basics/tokens.ts";
import { devicesOf } from "../matches/waits.ts";
import type { News, VoteNews } from "../storage/schema.ts";
import { type Group, keyOf } from "./group.ts";

type Hearers = Pick<Group, "trx" | "id" | "table">;

export async function sendVoteNews(group: Hearers, news: VoteNews, people: string[]): Promise<void> {
  if (people.length > 0) await enqueue(group, { vote: JSON.stringify(news) }, people, 0);
}

/** The group's chat is told even if nobody's device is. */
export function sendNews(group: Hearers, news: News, people: string[], delayMs = 0): Promise<void> {
  return enqueue(group, { news: JSON.stringify(news) }, people, delayMs);
}

/** Writes notices for these people's devices and the group's webhook, in the transaction of what they tell. */
async function enqueue(
  group: Hearers,
  content: { vote: string } | { news: string },
  people: string[],
  delayMs: number,
): Promise<void> {
  const { trx } = group;
  const webhooks = await trx
    .selectFrom("webhooks")
    .select("id as webhook_id")
    .where((eb) => eb.or({ table_id: group.id, campaign_id: group.table?.campaignId ?? group.id }))
    .forKeyShare()
    .execute();
  const receivers = [
    ...webhooks.map((webhook) => ({ ...webhook, people })),
    ...(await devicesOf(trx, people)),
  ];
  const due_at = sql<Date>`now() + make_interval(secs => ${delayMs / 1000})`;
  for (const receiver of receivers) {
    await trx
      .insertInto("notices")
      .values({ id: newId(), ...keyOf(group), ...receiver, ...content, due_at })
      .execute();
  }
}
