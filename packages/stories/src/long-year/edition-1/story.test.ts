import { checkStory } from "@feverline/rules/campaign/check";
import { outlineOf } from "@feverline/rules/campaign/outline";
import { yearGame } from "@feverline/rules/long-year/campaign";
import { placeFault } from "@feverline/rules/long-year/telling/places";
import { expect, test } from "vitest";
import { Group } from "../testing/group.ts";
import story from "./story.json";

const MAX_WORDS_READ_ALOUD = 140;

function year(preferred: string[], outcomeOf: (campaign) => "won" | "lost", mark = (_group: Group) => {}) {
  const group = new Group();
  group.preferred = preferred;
  mark(group);
  while (!group.record.campaign.ending) group.play(outcomeOf(group.record.campaign));
  return group.record;
}

function battered({ record }: Group) {
  record.marks.panic.kyiv = 5;
  record.marks.strainNames.rime = "Nip";
  record.campaign.roster[0].retired = true;
}

const years = {
  "ten-thousand-keys": year(["ferries", "walk", "publish"], () => "won"),
  "the-bottom-drawer": year(["school", "stay", "wait"], ({ attempt }) => (attempt === 1 ? "lost" : "won")),
  "the-loan-extended": year(["school", "walk", "wait"], ({ month }) => (month < 12 ? "won" : "lost")),
  "the-night-boat": year(["ferries", "stay", "wait"], () => "lost", battered),
  "a-light-on": year(["school", "walk", "publish"], () => "lost"),
};
const told = Object.values(years).flatMap(({ journal }) => journal);

test("the story has no fault", () => {
  expect(checkStory(yearGame, story)).toEqual([]);
  const places = [...JSON.stringify(story).matchAll(/\{place:([\w-]+)\}/g)].map(([, place]) => ({ place }));
  expect(places.filter(placeFault)).toEqual([]);
});

test("an objective that cannot be met is named with its place", () => {
  const months = story.months.with(0, { ...story.months[0], objectives: story.months[2].objectives });
  expect(checkStory(yearGame, { ...story, months })).toEqual([
    'month 1 > flocks: it needs the amendment "flyways", which is not in force',
  ]);
});

test("each ending follows from its own kind of year", () => {
  expect(Object.values(years).map(({ campaign }) => campaign.ending.id)).toEqual(
    story.endings.map(({ id }) => id),
  );
});

test("between them, five years read every card, file, crate and amendment", () => {
  const all = [...outlineOf(story).cards.map(({ item }) => item), ...story.amendments];
  expect(all.map(({ id }) => id).filter((id) => !told.some((card) => card.id === id))).toEqual([]);
});

test("every card is short enough to read aloud, with its words filled in", () => {
  const faulty = told.filter(
    ({ text }) => text.split(/\s+/).length > MAX_WORDS_READ_ALOUD || /[{}]/.test(text),
  );
  expect(faulty.map(({ id }) => id)).toEqual([]);
});

test("the seasons' amendments lapse, so that December is not a pile-up", () => {
  const { amendments } = years["ten-thousand-keys"].campaign;
  expect(amendments.filter(({ inForce }) => inForce).map(({ id }) => id)).toEqual([
    "clinics",
    "ferries",
    "masts",
    "volunteers",
    "second-wave",
    "rebuilding",
    "beacons",
  ]);
});

test("the group's decisions set August's and December's objectives", () => {
  const objectives = (month: number, ...preferred: string[]) =>
    Object.assign(new Group(), { preferred })
      .reach(month)
      .sit()
      .goOn()
      .state.objectives.map(({ id }) => id);
  expect(objectives(8, "walk")).toEqual(["cures", "crowd"]);
  expect(objectives(8, "stay")).toEqual(["cures", "vigils"]);
  expect(objectives(12, "ferries", "publish")).toEqual(["cures", "beacons", "ports", "face-them"]);
  expect(objectives(12, "school", "wait")).toEqual(["cures", "beacons", "graduates", "own-up"]);
});

test("a card names the very city that it marks", () => {
  const group = new Group();
  group.record.marks.care = { dakar: 5, kyiv: 2 };
  const { journal, marks } = group.play("won").record;
  expect(journal.find(({ id }) => id === "a-parcel").title).toBe("A parcel from Dakar");
  expect(marks.standingEvents.dakar).toBe("homecoming");
});

test("a win bonus changes the next game", () => {
  const { state } = new Group().play("won").sit().goOn();
  expect(state.seats[state.active].hand).toContain("spare-hour");
  expect(new Group().reach(3).sit().goOn().state.pieces.clinic).toHaveLength(1);
  expect(new Group().reach(5).sit().goOn().state.skipInfection).toBe(true);
});

test("a week off heals the most scarred character", () => {
  const group = new Group().reach(6);
  group.record.marks.sheets.warden = { scars: ["tremor", "bad-back"], upgrades: [] };
  expect(group.play("won").record.marks.sheets.warden.scars).toEqual(["tremor"]);
  expect(group.record.journal.find(({ id }) => id === "a-week-off").text).toContain("Nayra Quispe");
});
