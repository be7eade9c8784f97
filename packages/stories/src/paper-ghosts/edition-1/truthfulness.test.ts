import { outlineOf } from "@feverline/rules/campaign/outline";
import { expect, test } from "vitest";
import { paperGhostsCampaign } from "../campaign.ts";
import { Group } from "../testing/group.ts";
import story from "./story.json";

const cards = outlineOf(story).cards.map(({ item }) => item);

function cardsWith(effect: string, words: RegExp) {
  const having = cards.filter(({ effects }) => effects?.some((one) => one.effect === effect));
  return {
    having,
    silent: having.filter(({ text, rule }) => !words.test(`${text} ${rule}`)).map(({ id }) => id),
  };
}

test("a card that adds to the budget says so", () => {
  const { having, silent } = cardsWith("grant-budget", /budget .*gains \d unit/);
  expect([having.length, silent]).toEqual([9, []]);
});

test("a card that changes a city's symbols says so, and promises no more than the city may have", () => {
  const { having, silent } = cardsWith(
    "watch",
    /up to two surveillance|surveillance symbols?, (if|as far as) it has/,
  );
  expect([having.length, silent]).toEqual([12, []]);
});

test("the city that an objective names is the one that its reward goes to, whatever happens meanwhile", () => {
  const group = new Group().reach(10).sit().goOn();
  const [city] = group.state.objectives.find(({ id }) => id === "loose-ends").targets;
  const before = group.state.surveillance[city];
  group.state.surveillance.anchorage = 3;
  group.end("clean").goOn("budget");
  expect([group.state.surveillance[city] ?? 0, group.state.surveillance.anchorage]).toEqual([before - 1, 3]);
});

test("an objective's debrief says how it ended", () => {
  const { told } = new Group().play("clean").sit().end("mixed").goOn().state.chronicle;
  const debriefs = told.filter(({ id }) => /-(complete|failed)$/.test(id));
  expect(debriefs.map(({ status }) => status).sort()).toEqual(["complete", "complete", "failed"]);
  for (const { id, status } of debriefs) expect(id.endsWith(status)).toBe(true);
});

test("P44 an asset shows on its seat as soon as it is bought, and closing the books warns of what is left", () => {
  const group = new Group().sit().end("clean").goOn("budget");
  const { id } = group.state.identities[0].alias;
  const view = paperGhostsCampaign.engine.view(group.choose("false-bottom", id).state, { seats: [0, 1] });
  expect(view.identities[0].alias.assets).toEqual(["false-bottom"]);
  const done = { do: "propose", prompt: group.prompt.id, picks: ["done"] };
  expect(paperGhostsCampaign.engine.preview(view, 0, done).warnings).toMatchObject([{ code: "budget-left" }]);
});
