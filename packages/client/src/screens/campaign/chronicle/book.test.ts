import { world } from "@feverline/rules/map/world";
import { expect, test } from "vitest";
import { chronicle } from "../../../games/long-year/home/chronicle.ts";
import { assembleKit } from "../../../table/plugin/kit.ts";
import { gamesOf, tallies } from "./book.ts";
import { mapChanges } from "./map-changes.ts";
import { turningPoints } from "./turning-points.ts";

const roster = [
  { id: "warden", name: "Nayra" },
  { id: "courier", name: "Teo" },
  { id: "rigger", name: "Teo" },
];
const point = (kind, turn, more = {}) => ({ kind, turn, city: "lisbon", character: "warden", ...more });
const pageOf = (...points) => ({
  marks: { strainNames: {} },
  account: { cast: ["warden", "rigger"], pressure: Array(21).fill(9), objectives: [], points },
});

function games(...pages) {
  const played = { kind: "game", outcome: "lost", reason: "cards", characters: ["Nayra", "Teo"] };
  const record = { calendar: pages.map(() => played), campaign: { roster }, journal: [], marks: {} };
  return gamesOf(record, pages);
}

function told(page, annals = []) {
  const kit = assembleKit([
    { annals: { landed: { how: () => "They landed." }, calmed: { how: () => "Calm." } } },
  ]);
  const campaign = { roster, results: [], annals: annals.map((annal) => ({ ...annal, game: 0, month: 1 })) };
  const lines = turningPoints({ year: { campaign, board: world, kit }, home: { chronicle } }, games(page)[0]);
  return lines.map(({ turn, text }) => `${turn} ${text.replace(/[\u2068\u2069]/g, "")}`);
}

test("a game that kept only its characters' names credits nobody whom a name does not single out", () => {
  expect(games(null, pageOf()).map(({ seated }) => seated.map(({ id }) => id))).toEqual([
    ["warden", null],
    ["warden", "rigger"],
  ]);
});

test("a year is totalled only if every game has its account", () => {
  const page = pageOf(point("outbreak", 2, { count: 3, character: null }), point("cured", 4));
  expect(Object.fromEntries(tallies(games(page, page)))).toEqual({ outbreak: 6, cured: 2 });
  expect(Object.fromEntries(tallies(games(page, page), "warden"))).toEqual({ cured: 2 });
  expect(tallies(games(null, page)).size).toBe(0);
});

test("a crowded game keeps its weightiest turning points, in order, and ends with why it ended", () => {
  const outbreaks = [2, 3, 4, 5, 6, 7, 8, 9].map((turn) => point("outbreak", turn, { count: 1 }));
  expect(told(pageOf(point("retired", 1), ...outbreaks))).toEqual([
    "1 Nayra was caught once too often, in Lisbon, and retired.",
    ...[8, 9].map((turn) => `${turn} There was an outbreak in Lisbon.`),
    "20 Time ran out.",
  ]);
  const chains = outbreaks.map((outbreak) => ({ ...outbreak, count: 2 }));
  const turns = told(pageOf(...chains, point("cured", 10))).map((line) => Number.parseInt(line, 10));
  expect(turns).toEqual([3, 4, 5, 6, 7, 8, 9, 20]);
});

test("the annals add to an account without repeating it, and stand in for one that is missing", () => {
  const cure = point("cured", 3, { about: "rime" });
  const annals = [cure, point("calmed", 4), point("landed", 5), point("called", 6)];
  const lines = ["3 Nayra found the cure for Rime, in Lisbon.", "5 They landed. Nayra was there."];
  expect(told(pageOf(cure), annals)).toEqual([...lines, "20 Time ran out."]);
  expect(told(null, annals)).toEqual([...lines, "null Time ran out."]);
});

test("a city has changed if it gained or lost a mark, and each new mark is listed once", () => {
  const home = { board: world, cityFacts: (city, marks) => (marks[city] ?? []).map((text) => ({ text })) };
  const before = { accra: ["Lab"], suva: ["Lab"] };
  const after = { kyiv: ["Panic 2"], lisbon: ["Panic 2"], suva: ["Lab"] };
  expect(mapChanges(home, before, after)).toEqual({
    cities: ["accra", "kyiv", "lisbon"],
    marks: [
      { fact: { text: "No longer: Lab" }, cities: ["accra"] },
      { fact: { text: "Panic 2" }, cities: ["kyiv", "lisbon"] },
    ],
  });
});
