import { expect, test } from "vitest";
import { SERVER } from "../engine/vocabulary.ts";
import { ALLIED, at, DRAWS, table } from "./testing/table.ts";

const messages = ({ warnings }) => warnings.map(({ message }) => message).join(" ");

test("P29: a gamble gives its odds, and says the same wherever the target is", () => {
  const [hit, miss] = ["london", "lisbon"].map((hidden) =>
    table({
      objectives: [{ id: "who", candidates: ["london", "lisbon"], hidden }],
      teams: [{ affiliation: "allied", city: "london" }],
    }).preview("acquire", { objective: "who" }),
  );
  expect(hit).toEqual(miss);
  expect(hit).toMatchObject({ final: "reveal", result: null });
  expect(messages(hit)).toMatch(/cover 1 of the 2 candidates/);
});

test("P40: a concession is graded by the objectives that it leaves open", () => {
  const open = (count) => Array.from({ length: count }, (_, n) => ({ id: `far-${n}`, targets: ["norilsk"] }));
  const conceded = (count) => table({ objectives: open(count) }).preview("concede", { seat: SERVER });
  expect(messages(conceded(1))).toMatch(/graded mixed/);
  expect(messages(conceded(2))).toMatch(/graded blown/);
});

test("a summit in a city that the objective does not list is warned of", () => {
  const cards = ALLIED.slice(0, 3);
  const warningsIn = (city) =>
    table(
      { ...at(city, ...cards), safehouses: [city] },
      { amendments: ["summits"], task: { task: "convene", needed: 1, cities: ["cairo", "lagos"] } },
    )
      .preview("convene", { cards })
      .warnings.map(({ code }) => code);
  expect(warningsIn("lima")).toEqual(["wrong-city", "only-summit"]);
  expect(warningsIn("cairo")).toEqual(["only-summit"]);
});

test("an action that a trait gives back costs nothing", () => {
  const game = table({}, { traits: ["motor-scooter"] });
  expect(game.preview("drive", { to: "gander" }).actions).toBe(0);
  expect(game.do("drive", { to: "gander" }).preview("drive", { to: "washington" }).actions).toBe(1);
});

test("the end of a turn warns of an objective that it fails, and of an empty deck after that", () => {
  const warningsWith = (playerDeck) => {
    const game = table({ actionsLeft: 0, playerDeck }, { amendments: ["fieldwork"] });
    game.state.dossier = { inquiry: { haunts: {}, difficulty: "standard" } };
    game.state.objectives.push({ ...game.state.objectives[0], id: "clock", lastTurn: 1 });
    return game.preview("end-turn").warnings.map(({ code }) => code);
  };
  expect(warningsWith(DRAWS)).toContain("objective-fails");
  expect(warningsWith([])).toEqual(expect.arrayContaining(["objective-fails", "deck-empty"]));
});
