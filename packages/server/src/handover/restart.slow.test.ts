import { expect, onTestFinished, test } from "vitest";
import { vanish } from "../testing/away.ts";
import { playUntil } from "../testing/play.ts";
import { launch, storage } from "../testing/process.ts";
import { sitDown, toy } from "../testing/toy-campaign.ts";
import { Visitor } from "../testing/visitor.ts";

test("a vote for a host, and one on a campaign's choice, go on after the server is killed in the midst of both", async () => {
  const place = await storage();
  const first = await launch(place);
  const people = await Promise.all(
    ["Ann", "Ben", "Cy", "Di"].map((name) => new Visitor(first.url).named(name)),
  );
  const [ann, ben, cy, di] = people;
  onTestFinished(() => {
    for (const person of people) person.leave();
  });
  const { id: campaignId, invitations } = await ann.api("createCampaign", { game: "long-year" });
  for (const guest of [ben, cy, di]) await guest.api("acceptInvitation", { token: invitations.play });
  const { table, sockets } = await sitDown(campaignId, people);
  await playUntil(sockets, () => sockets[1].view.prompt?.topic === "events", toy.engine);
  await sockets[1].play(1, toy.engine.legal(sockets[1].view, 1)[0]);
  await sockets[2].reach(sockets[1].stateId);
  const { prompt } = sockets[2].view;
  await sockets[2].play(2, { do: "vote", prompt: prompt.id, agree: true });
  await vanish(ann, sockets[1]);
  await ben.api("claimHost", { groupId: table.id });
  const { motion } = await ben.api("getTable", { tableId: table.id });
  await cy.api("voteOnMotion", { groupId: table.id, motionId: motion.id, aye: false });
  await first.kill();

  const second = await launch(place);
  for (const person of people) person.url = second.url;
  // The first one back is alone at the table, and must not carry the vote alone.
  const alone = await ben.follow(table);
  await ben.api("setPaused", { tableId: table.id, paused: false });
  await alone.settle();
  expect(alone.table).toMatchObject({ host: { id: ann.id }, motion: { ...motion, noes: [cy.id] } });
  expect(alone.view.prompt).toMatchObject({ id: prompt.id, seats: [0, 3] });

  const last = await di.follow(table);
  await last.play(3, { do: "vote", prompt: prompt.id, agree: true });
  expect(last.view.campaign.funded).toEqual(prompt.proposal.picks);
  await di.api("voteOnMotion", { groupId: table.id, motionId: motion.id, aye: true });
  expect(await di.api("getTable", { tableId: table.id })).toMatchObject({
    host: { id: ben.id },
    motion: null,
  });
});
