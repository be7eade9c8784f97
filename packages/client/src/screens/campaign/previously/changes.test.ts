import { world } from "@feverline/rules/map/world";
import { Group } from "@feverline/stories/long-year/testing/group";
import { expect, test } from "vitest";
import longYear from "../../../games/long-year/home/campaign-home.tsx";
import { assembleKit } from "../../../table/plugin/kit.ts";
import { changesBetween } from "./changes.ts";

const listed = (changes) => changes.map(({ place, facts }) => [place, ...facts.map(({ text }) => text)]);

test("the map's changes name what is new or gone and not what stayed, the worst first", () => {
  const home = { board: world, cityFacts: (city, { marks }) => marks[city] ?? [], worldFacts: () => [] };
  const lab = { text: "Starting lab" };
  const then = { atlanta: [lab], kyiv: [{ text: "Panic 1" }] };
  const now = {
    atlanta: [lab],
    perth: [{ text: "Dr. Vogel was burned here" }, { text: "Panic 2", tone: "danger" }],
    suva: ["One", "Two", "Three", "Four", "Five"].map((text) => ({ text })),
  };
  expect(listed(changesBetween(home, { marks: then }, { marks: now }))).toEqual([
    ["Suva", "One", "Two", "Three", "2 other marks"],
    ["Perth", "Dr. Vogel was burned here", "Panic 2"],
    ["Kyiv", "No longer: Panic 1"],
  ]);
});

test("a mark is told apart from its words: panic rises or eases, a lab goes with it, and a new name changes no city", () => {
  const { campaign, marks } = new Group({}, 2).record;
  const year = (more) => ({ campaign, marks: { ...marks, ...more }, board: world, kit: assembleKit([]) });
  const then = year({ panic: { kyiv: 1, perth: 3, manaus: 4 }, startingLabs: ["kyiv"] });
  const now = year({
    panic: { kyiv: 2, perth: 2, manaus: 4 },
    startingLabs: [],
    strainNames: { ember: "Old Red" },
  });
  expect(listed(changesBetween(longYear, then, now))).toEqual([
    ["Everywhere", expect.stringContaining("Old Red")],
    ["Kyiv", "Panic 2", "No longer: Starting lab"],
    ["Perth", "Eased: Panic 2"],
  ]);
});
