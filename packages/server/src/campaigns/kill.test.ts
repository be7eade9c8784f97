import { expect, onTestFinished, test } from "vitest";
import { playUntil } from "../testing/play.ts";
import { launch, storage } from "../testing/process.ts";
import { decree, sitDown, toy } from "../testing/toy-campaign.ts";
import { Visitor } from "../testing/visitor.ts";

test("C10: a result is applied once, even when the server is killed as the game ends", async () => {
  const place = await storage();
  let node = await launch({ ...place, dies: "before the commit" });
  const ann = await new Visitor(node.url).named("Ann");
  onTestFinished(() => ann.leave());
  const { id: campaignId } = await ann.api("createCampaign", { game: "long-year" });
  const { id: tableId } = await ann.api("joinNextGame", { campaignId });
  await ann.api("takeSeat", { tableId, seat: 1 });
  const { table, sockets } = await sitDown(campaignId, [ann]);
  let [socket] = sockets;
  await decree(sockets, "win");
  await playUntil(sockets, () => socket.view.prompt?.topic === "upgrade", toy.engine);

  const { stateId } = socket;
  const choice = { do: "propose", picks: ["blue"], prompt: socket.view.prompt.id };
  const lastCommand = () => socket.command(0, choice, { id: "last", stateId });
  async function dieAndReturn(dies) {
    await lastCommand().catch(() => undefined);
    expect(await node.exit).toEqual([null, "SIGKILL"]);
    node = await launch({ ...place, dies });
    ann.url = node.url;
    socket = await ann.follow(table);
    return ann.api("getCampaign", { campaignId });
  }

  expect(await dieAndReturn("before the answer")).toMatchObject({
    month: 1,
    games: [],
    currentTableId: tableId,
  });
  expect(socket.stateId).toBe(stateId);

  const closed = await dieAndReturn("never");
  expect(closed).toMatchObject({ month: 2, games: [tableId], currentTableId: null });
  expect(closed.record).toMatchObject({ marks: { stickers: ["blue"] }, campaign: { funding: 1 } });
  expect(await lastCommand()).toEqual({ ok: true, stateID: stateId + 1 });
  expect(await ann.api("getCampaign", { campaignId })).toEqual(closed);
});
