import { CAMPAIGNS } from "@feverline/stories/campaigns";
import { sql } from "kysely";
import { expect, test } from "vitest";
import { Site } from "../testing/site.ts";
import { sitDown } from "../testing/toy-campaign.ts";

const site = new Site();

test.each(CAMPAIGNS)(
  "C13: a new campaign of $id takes the newest edition, or the one that it names",
  async ({ id: game, editions }) => {
    const ann = await site.person(await site.start(), "Ann");
    const editionOf = async (edition) =>
      (await ann.api("createCampaign", { game, edition })).record.campaign.edition;
    expect([await editionOf(undefined), await editionOf(1)]).toEqual([editions.length, 1]);
    await expect(editionOf(editions.length + 1)).rejects.toMatchObject({ code: "unknown-edition" });
    await expect(editionOf(0)).rejects.toMatchObject({ code: "malformed" });
    expect((await ann.api("myCampaigns", {})).campaigns).toHaveLength(2);
  },
);

test("C13: a stored record or match of a later edition is refused, and says that a newer release is needed", async () => {
  const first = await site.start();
  const host = await site.person(first, "Ann");
  const { id, invitations } = await host.api("createCampaign", { game: "long-year", edition: 1 });
  const { table } = await sitDown(id, [host, await site.guest(first, "Ben", invitations.play)]);
  await first.stop();

  const node = await site.start();
  const later = (column) => sql`replace(${sql.ref(column)}, '"edition":1', '"edition":99')`;
  const { db } = node.services;
  await db
    .updateTable("campaign_records")
    .set({ record: later("record") })
    .where("campaign_id", "=", id)
    .execute();
  await db
    .updateTable("matches")
    .set({ snapshot: later("snapshot") })
    .where("table_id", "=", table.id)
    .execute();
  const ann = site.again(node, host);
  await expect(ann.api("getCampaign", { campaignId: id })).rejects.toThrow("A newer release");
  await expect(ann.follow(table)).rejects.toThrow("A newer release");
});
