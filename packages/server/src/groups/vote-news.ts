import { newId } from "../basics/tokens.ts";
import { devicesOf } from "../matches/waits.ts";
import type { VoteNews } from "../storage/schema.ts";
import { type Group, keyOf } from "./group.ts";

/** Writes notices for these people's devices and the group's webhook, in the vote's own transaction. */
export async function sendVoteNews(group: Group, news: VoteNews, people: string[]): Promise<void> {
  if (people.length === 0) return;
  const { trx } = group;
  const webhooks = await trx
    .selectFrom("webhooks")
    .select("id as webhook_id")
    .where((eb) => eb.or({ table_id: group.id, campaign_id: group.table?.campaignId ?? group.id }))
    .execute();
  const receivers = [
    ...webhooks.map((webhook) => ({ ...webhook, people })),
    ...(await devicesOf(trx, people)),
  ];
  for (const receiver of receivers) {
    await trx
      .insertInto("notices")
      .values({ id: newId(), ...keyOf(group), ...receiver, vote: JSON.stringify(news) })
      .execute();
  }
}
