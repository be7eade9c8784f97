import { checkStory } from "@feverline/rules/campaign/check";
import { outlineOf } from "@feverline/rules/campaign/outline";
import { EVENTS } from "@feverline/rules/paper-ghosts/modules";
import { totalOf } from "@feverline/rules/paper-ghosts/state";
import { ASSET_PRICES } from "@feverline/rules/paper-ghosts/traits/assets";
import { ghostYear } from "@feverline/rules/paper-ghosts/year/campaign-game";
import { placeFault } from "@feverline/rules/paper-ghosts/year/places";
import { expect, test } from "vitest";
import { type Grade, Group } from "../testing/group.ts";
import story from "./story.json";

const MAX_WORDS_READ_ALOUD = 110;

function year(preferred: string[], gradeIn: (month: number) => Grade, group = new Group()) {
  group.preferred = preferred;
  while (!group.record.campaign.ending) group.play(gradeIn(group.record.campaign.month));
  return group.record;
}

function afterABurn(): Group {
  const group = new Group().sit().goOn();
  group.state.seats[group.state.active].city = "luanda";
  return group.loseCover(8).end("blown").close();
}

const years = [
  year(["upstairs", "pay", "truth"], () => "clean"),
  year(["basement", "stop", "fiction"], () => "clean"),
  year(["upstairs", "pay", "fiction"], () => "mixed"),
  year(["upstairs", "pay", "truth"], () => "blown", afterABurn()),
  year(["basement", "stop", "fiction"], () => "blown"),
];
const told = years.flatMap(({ journal }) => journal);

test("the story has no fault", () => {
  expect(checkStory(ghostYear, story)).toEqual([]);
  const places = [...JSON.stringify(story).matchAll(/\{city:([\w-]+)\}/g)].map(([, place]) => place);
  expect(places.filter(placeFault)).toEqual([]);
});

test("an objective that cannot be met is named with its place", () => {
  const months = story.months.with(0, { ...story.months[0], objectives: story.months[2].objectives });
  expect(checkStory(ghostYear, { ...story, months })).toContain(
    'month 1 > nothing-happening: no amendment in force counts the task "discredit"',
  );
});

test("each ending follows from its own kind of year", () => {
  expect(years.slice(0, 4).map(({ campaign }) => campaign.ending.id)).toEqual(
    story.endings.map(({ id }) => id),
  );
});

test("between them, five years read every card, file, crate and amendment", () => {
  const all = [...outlineOf(story).cards.map(({ item }) => item), ...story.amendments];
  expect(all.map(({ id }) => id).filter((id) => !told.some((card) => card.id === id))).toEqual([]);
  expect([story.files, story.crates, story.amendments].map(({ length }) => length)).toEqual([22, 4, 10]);
});

test("every card is short enough to read aloud, with its words filled in", () => {
  const faulty = told.filter(
    ({ text }) => text.split(/\s+/).length > MAX_WORDS_READ_ALOUD || /[{}]/.test(text),
  );
  expect(faulty.map(({ id }) => id)).toEqual([]);
});

test("any year brings every event, asset and character", () => {
  for (const { campaign, marks } of years) {
    expect([campaign.events.length, marks.catalogue.length, campaign.roster.length]).toEqual([
      EVENTS.length,
      ASSET_PRICES.size,
      5,
    ]);
  }
});

test("a month has two or three objectives, and each decision changes later ones", () => {
  const objectives = years
    .slice(0, 2)
    .map(({ campaign }) => campaign.results.map(({ completed }) => completed));
  expect(objectives.flat().every(({ length }) => length === 2 || length === 3)).toBe(true);
  const differing = objectives[0].flatMap((ids, index) =>
    ids.join() === objectives[1][index].join() ? [] : index + 1,
  );
  expect(differing).toEqual([4, 9, 10, 11, 12]);
});

test("the story names the group's own alias and city", () => {
  const { journal, marks } = years[3];
  expect(journal.find(({ id }) => id === "first-burn").text).toContain(
    `${marks.burns[0].name} was last seen in Luanda`,
  );
});

test("October's errand is in the city that the group's incidents made most watched", () => {
  const group = new Group().reach(10);
  group.record.marks.surveillance.luanda = 2;
  expect(group.sit().goOn().state.objectives.at(-1)).toMatchObject({
    targets: ["luanda", "luanda"],
    text: expect.stringContaining("Luanda"),
  });
});

test("a clean month's bonus changes the next game", () => {
  const group = new Group();
  expect(Object.keys(group.play("clean").sit().goOn().state.agents)).toHaveLength(8);
  expect(new Group().reach(5).sit().goOn().state.skipThreat).toBe(true);
  expect(group.reach(3).sit().goOn().state.teams).toEqual([{ affiliation: "soviet", city: "havana" }]);
});

test("the other side bears down only on a group whose funding has fallen", () => {
  const { record } = new Group().reach(10);
  const opening = (funding: number) => {
    const group = Object.assign(new Group(), { record: structuredClone(record) });
    group.record.campaign.funding = funding;
    group.record.campaign.results.at(-1).outcome = "mixed";
    const { agents, threatDiscard } = group.sit().goOn().state;
    return [totalOf(agents), threatDiscard.length];
  };
  expect([9, 8, 3].map(opening)).toEqual([
    [18, 9],
    [24, 9],
    [24, 0],
  ]);
});
