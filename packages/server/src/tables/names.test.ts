import { expect, test } from "vitest";
import { Site } from "../testing/site.ts";
import { TOY_GAMES } from "../testing/toy-campaign.ts";
import { namesAmong } from "./names.ts";

const site = new Site();

function apart(...names: string[]): string[] {
  const people = names.map((name, id) => ({ id: String(id), name }));
  return people.map(namesAmong(people)).map(({ name }) => name);
}

test.each([
  ["Sam", "Sam"],
  ["Sam", "SAM"],
  ["Sam", "S\u0430m"],
  ["Sam", "Sa\u200bm"],
  ["Sam", "Sarn"],
  ["Sam", "\uff33am"],
  ["Ian", "lan"],
  ["Ian", "ian"],
  ["Zo\u00eb", "Zoe\u0308"],
  ["Jo Ann", "Jo  Ann"],
])("after %s, %s gets a number", (first, second) => {
  expect(apart(first, second)).toEqual([first, `${second} (2)`]);
});

test("names that differ are left alone, and a typed number makes no new pair", () => {
  expect(apart("Sam", "Samu", "Zoe", "Zoë", "李", "林")).toEqual(["Sam", "Samu", "Zoe", "Zoë", "李", "林"]);
  expect(apart("Sam", "Sam (2)", "Sam", "Sam (3)")).toEqual(["Sam", "Sam (2)", "Sam (3)", "Sam (3) (2)"]);
});

test("a namesake has the same number in a campaign, at its table and in its chat", async () => {
  const node = await site.start({ games: TOY_GAMES });
  const first = await site.person(node, "Sam");
  const { id: campaignId, invitations } = await first.api("createCampaign", { game: "long-year" });
  const others = [];
  for (let count = 0; count < 3; count++) others.push(await site.guest(node, "Sam", invitations.play));
  const table = await others[1].api("joinNextGame", { campaignId });
  const { members } = await first.api("getCampaign", { campaignId });
  expect(members.map(({ name }) => name)).toEqual(["Sam", "Sam (2)", "Sam (3)", "Sam (4)"]);
  expect(table.members).toEqual(members);
  expect([table.host.name, table.seats[0].person.name]).toEqual(["Sam (3)", "Sam (3)"]);
  const socket = await others[0].follow(table);
  await socket.send("chat", table.id, { id: "hello", payload: "Hello" });
  expect(socket.heard("chat")).toMatchObject([{ payload: { author: { name: "Sam (2)" } } }]);
});
