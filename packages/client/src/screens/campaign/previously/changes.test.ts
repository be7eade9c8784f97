import { world } from "@feverline/rules/map/world";
import { expect, test } from "vitest";
import { changesBetween } from "./changes.ts";

const home = {
  board: world,
  cityFacts: (city, { marks }) => marks[city] ?? [],
  worldFacts: () => [],
};

test("the map's changes name what is new or gone and not what stayed, the worst first", () => {
  const lab = { text: "Starting lab" };
  const then = { atlanta: [lab], kyiv: [{ text: "Panic 1" }], perth: [{ text: "Panic 1. It is restless." }] };
  const now = {
    atlanta: [lab],
    perth: [{ text: "Helper: Nita." }, { text: "Panic 2: no flights", tone: "danger" }],
    suva: ["One", "Two", "Three", "Four", "Five"].map((text) => ({ text })),
  };
  const changes = changesBetween(home, { marks: then }, { marks: now });
  expect(changes.map(({ place, facts }) => [place, ...facts.map(({ text }) => text)])).toEqual([
    ["Suva", "One", "Two", "Three", "2 other marks"],
    ["Perth", "Helper: Nita", "Panic 2"],
    ["Kyiv", "No longer: Panic 1"],
  ]);
});
