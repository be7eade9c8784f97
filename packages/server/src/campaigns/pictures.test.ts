import { CAMPAIGNS } from "@feverline/stories/campaigns";
import { expect, test } from "vitest";
import { playToTheEnd, playUntil } from "../testing/play.ts";
import { Site } from "../testing/site.ts";
import { sitDown } from "../testing/toy-campaign.ts";

const site = new Site();
const { engine } = CAMPAIGNS.find(({ id }) => id === "long-year");
const NURSE = "speaker:Consolata Reis, night nurse";

test("C5: a picture can be fetched once its card has been read, by those who may read that card", async () => {
  const node = await site.start({ deal: ({ setup }) => engine.setup({ ...setup, seed: "a fixed deal" }) });
  const ann = await site.person(node, "Ann");
  const cy = await site.person(node, "Cy");
  const { id } = await ann.api("createCampaign", {
    game: "long-year",
    edition: 1,
    options: { windowSeconds: 60 },
  });
  const subjects = async (visitor, groupId, only) =>
    Object.keys((await visitor.api("getPictures", { groupId, ...(only && { only }) })).pictures);
  const untilBriefed = (sockets) =>
    playUntil(sockets, () => sockets[0].view.prompt?.card?.kind === "briefing", engine);
  const ben = await site.guest(
    node,
    "Ben",
    (await ann.api("getCampaign", { campaignId: id })).invitations.play,
  );

  const first = await sitDown(id, [ann, ben]);
  for (const groupId of [id, first.table.id]) {
    for (const guess of ["month:1", "month:12", "rule:clinics", "__proto__"])
      expect(await subjects(ann, groupId, guess)).toEqual([]);
    await expect(subjects(cy, groupId)).rejects.toMatchObject({ code: "forbidden" });
  }
  await untilBriefed(first.sockets);
  expect(await subjects(ben, first.table.id)).toEqual(expect.arrayContaining(["month:1", NURSE]));
  expect(await subjects(ben, first.table.id, "month:1")).toEqual(["month:1"]);

  const markingsOn = (on) => site.again(on, ann).api("getMarkings", { groupId: first.table.id });
  await Promise.all([markingsOn(node), markingsOn(node)]);

  await playToTheEnd(first.sockets, engine);
  expect(await markingsOn(node), "read a part at a time").toEqual(await markingsOn(await site.start()));
  const { journal } = (await ann.api("getCampaign", { campaignId: id })).record;
  const told = journal.flatMap(({ id, kind, speaker }) =>
    [speaker ? `speaker:${speaker}` : [], kind === "amendment" ? `rule:${id}` : []].flat(),
  );
  const ofJanuary = [...new Set(["month:1", ...told])].sort();
  expect((await subjects(ann, id)).sort()).toEqual(ofJanuary);

  let later = first;
  while (later.sockets[0].view.campaign.month === 1 || later.sockets[0].view.phase === "over") {
    await playToTheEnd(later.sockets, engine);
    later = await sitDown(id, [ann, ben]);
  }
  await untilBriefed(later.sockets);
  expect(await subjects(ann, later.table.id)).toEqual(
    expect.arrayContaining([...ofJanuary, "month:2", "rule:clinics"]),
  );

  await expect(subjects(cy, first.table.id)).rejects.toMatchObject({ code: "spoiler-warning" });
  await cy.api("acceptSpoilers", { tableId: first.table.id });
  expect((await subjects(cy, first.table.id)).sort()).toEqual(ofJanuary);
  const { markings } = await cy.api("getMarkings", { groupId: first.table.id });
  expect(new Set(markings.map(({ month, attempt }) => `${month}/${attempt}`))).toEqual(new Set(["1/1"]));
  await expect(cy.api("getMarkings", { groupId: id })).rejects.toMatchObject({ code: "forbidden" });
});
