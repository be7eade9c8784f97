import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { ScenarioFault } from "./fault.ts";
import { playScenarioFile } from "./file.ts";

const FOLDER = new URL("../../../../scenarios/", import.meta.url);
const play = (fields: object) => playScenarioFile(JSON.stringify({ game: "rapid-response", ...fields }));

function ring(ids: string[]) {
  const routes = ids.map((id, index) => [id, ids[(index + 1) % ids.length]]);
  return { headquarters: ids[0], cities: ids.map((id) => ({ id, strain: "ember" })), routes };
}

describe("the files in scenarios/", () => {
  const files = readdirSync(FOLDER).map((name) => ({
    name,
    text: readFileSync(new URL(name, FOLDER), "utf8"),
  }));
  test.each(files)("$name comes out as it expects", ({ text }) => {
    expect(Object.keys(JSON.parse(text).expect).length).toBeGreaterThan(0);
    const { unmet, outcome } = playScenarioFile(text);
    expect(unmet).toEqual([]);
    expect(playScenarioFile(`\uFEFF${text.replaceAll("\n", "\r\n")}`).outcome).toEqual(outcome);
  });
});

test("a file needs only its game", () => {
  const seat = { character: null, city: "atlanta", hand: [], stored: null };
  expect(play({}).outcome).toMatchObject({
    seats: [seat, seat],
    active: 0,
    actionsLeft: 4,
    labs: ["atlanta"],
    cures: {},
    rejected: [],
    waitingFor: null,
    result: null,
  });
});

test("a position is loaded without applying any rule", () => {
  const hand = ["dublin", "lisbon", "naples", "kyiv", "tbilisi", "dakar", "accra", "suva"];
  const position = {
    seats: [{ character: "clinician", hand }, {}],
    cases: { atlanta: { ember: 2 } },
    cures: { ember: "cured", rime: "cured" },
    labs: [],
  };
  expect(play(position).outcome).toMatchObject({ ...position, waitingFor: null });
});

test("an outcome's position can be loaded again", () => {
  const { outcome } = play({
    map: ring(["a", "b", "c"]),
    playerDeck: ["a", "b"],
    infectionDeck: ["c"],
    commands: [{ do: "end-turn" }],
  });
  const { rejected: _rejected, waitingFor: _waitingFor, result: _result, ...position } = outcome;
  expect(play(position).outcome).toEqual(outcome);
});

test.each([
  { do: "neutralize" },
  { do: "drive" },
  { do: "drive", to: "nowhere" },
  { do: "drive", to: 7 },
  { do: "drive", to: "halifax", seat: 9 },
  { do: "drive", to: "halifax", seat: -1 },
  { do: "drive", to: "halifax", pay: ["kyiv"] },
  { do: "drive", to: "halifax", pay: [] },
  { do: "direct-flight", to: "kyiv", pay: ["kyiv"] },
  { do: "treat" },
  { do: "continue" },
  { do: "take", card: "atlanta", with: 1 },
  { do: "take", with: 1 },
])("%j is refused, leaves no trace, and the scenario goes on", (command) => {
  const position = {
    hands: "private",
    seats: [{ hand: ["kyiv"] }, { character: "courier", hand: ["accra"] }],
    cases: { atlanta: { ember: 1 } },
  };
  const drive = { do: "drive", to: "winnipeg" };
  const played = play({ ...position, commands: [command, drive] });
  expect(played.outcome.rejected).toEqual([0]);
  expect(played.reportFor({ seats: [0] })).toEqual(
    play({ ...position, commands: [drive] }).reportFor({ seats: [0] }),
  );
});

test.each([
  [{ game: "chess" }, "game: expected one of"],
  [{ outbreak: 1 }, "outbreak: there is no such field"],
  [{ agents: {} }, "agents: there is no such field"],
  [{ commands: [{ do: "fly" }] }, 'commands.0.do: "fly" is not a command'],
  [{ commands: [{ do: "drive", too: "kyiv" }] }, "commands.0.too: there is no such field"],
  [{ seats: [{}] }, "seats: "],
  [{ seats: [{}, { city: "constructor" }] }, 'seats.1.city: "constructor" is not a city'],
  [{ seats: [{ character: "pilot" }, {}] }, "seats.0.character: "],
  [{ seats: [{ stored: "kyiv" }, {}] }, "seats.0.stored: "],
  [{ seats: [{ hand: ["epidemic"] }, {}] }, "seats.0.hand.0: "],
  [
    { seats: [{ hand: ["kyiv"] }, {}], playerDeck: ["suva", "kyiv"] },
    'playerDeck.1: "kyiv" is also at seats.0.hand.0',
  ],
  [{ seats: [{ stored: "curfew" }, {}], playerDiscard: ["curfew"] }, "playerDiscard.0: "],
  [{ infectionDeck: ["kyiv"], infectionDiscard: ["kyiv"] }, "infectionDiscard.0: "],
  [{ playerDeck: ["escalation"] }, "playerDeck.0: "],
  [{ active: 2 }, "active: "],
  [{ cases: { kyiv: { rime: 4 } } }, "cases.kyiv.rime: "],
  [{ cases: { kyiv: { blue: 1 } } }, "cases.kyiv.blue: "],
  [{ cases: { ["__proto__"]: { rime: 1 } } }, "cases.__proto__: "],
  [{ map: ring(["a", "b", "a"]) }, "map.cities.2.id: "],
  [{ map: ring(["a", "curfew"]) }, "map.cities.1.id: "],
  [{ map: { ...ring(["a", "b"]), headquarters: "c" } }, "map.headquarters: "],
  [{ map: { ...ring(["a", "b"]), routes: [["a", "c"]] } }, "map.routes.0.1: "],
  [{ map: { ...ring(["a"]), cities: [{ id: "a" }] } }, "map.cities.0.strain: "],
])("%j is a fault of the file, named by its path", (fields, message) => {
  expect(() => play(fields)).toThrow(ScenarioFault);
  expect(() => play(fields)).toThrow(message);
});

test.each(["", "{", "null", "[]", "[".repeat(50_000) + "]".repeat(50_000)])(
  "text %# is not a scenario",
  (text) => {
    expect(() => playScenarioFile(text)).toThrow(ScenarioFault);
  },
);

test("a city may have any id, even one that every object inherits, or one with a dot", () => {
  const { unmet, outcome } = play({
    map: ring(["constructor", "__proto__", "st.john", "toString"]),
    cases: { ["__proto__"]: { ember: 3 }, constructor: { ember: 1 } },
    playerDeck: ["constructor", "toString"],
    infectionDeck: ["__proto__", "toString"],
    commands: [{ do: "treat", strain: "ember" }, { do: "undo" }, { do: "end-turn" }],
    expect: {
      "cases.constructor.ember": 2,
      "cases.__proto__.ember": 3,
      "cases.st.john.ember": 1,
      "cases.toString.ember": 1,
      "cases.valueOf": null,
      rejected: [],
    },
  });
  expect(unmet).toEqual([]);
  expect(outcome).toMatchObject({ labs: ["constructor"], outbreaks: 1 });
});

test("a map may have one city, or thousands", () => {
  const alone = { headquarters: "a", cities: [{ id: "a", strain: "rime" }], routes: [] };
  const commands = [{ do: "end-turn" }];
  const small = play({ map: alone, playerDeck: ["epidemic", "a"], infectionDeck: ["a"], commands });
  expect(small.outcome).toMatchObject({ outbreaks: 2, cases: { a: { rime: 3 } } });
  const ids = Array.from({ length: 3000 }, (_, index) => `c${index}`);
  const large = play({
    map: ring(ids),
    playerDeck: ["medevac", ...ids],
    infectionDeck: ids,
    windows: "manual",
    commands,
  });
  expect(large.outcome.waitingFor).toEqual({ kind: "window", window: "before-infection" });
});
