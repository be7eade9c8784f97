import { CAMPAIGNS } from "@feverline/stories/campaigns";
import { playToTheEnd, playUntil } from "./play.ts";
import { sitDown } from "./toy-campaign.ts";
import { Visitor } from "./visitor.ts";

export function engineOf(game: string) {
  return CAMPAIGNS.find(({ id }) => id === game).engine;
}

/** Not at a window, whose countdown could move the game on under a slow test. */
function waitsForGood({ turn, prompt }): boolean {
  return turn > 1 && prompt !== null && prompt.kind !== "window";
}

/** Ann and Ben have played one game of a real campaign, and are at a prompt in the middle of the next. */
export async function campaignInMidGame(node: { url: string }, game: string) {
  const ann = await new Visitor(node.url).named("Ann");
  const ben = await new Visitor(node.url).named("Ben 🦉");
  const { id, invitations } = await ann.api("createCampaign", { game, options: { windowSeconds: 60 } });
  await ben.api("acceptInvitation", { token: invitations.play });
  await playToTheEnd((await sitDown(id, [ann, ben])).sockets, engineOf(game));
  const { table, sockets } = await sitDown(id, [ann, ben]);
  await playUntil(sockets, () => waitsForGood(sockets[0].view), engineOf(game));
  await sockets[0].send("chat", table.id, { id: "hello", payload: { text: "See you\non 'the' other side" } });
  for (const visitor of [ann, ben]) visitor.leave();
  return { id, table, people: [ann, ben], views: sockets.map((socket) => socket.view) };
}
