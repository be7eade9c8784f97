import { expect, test } from "vitest";
import { SERVER } from "../../engine/vocabulary.ts";
import { QUIET_DRAWS, RIME } from "../../testing/rapid-response.ts";
import { EPIDEMIC_NEXT, noted, secondTable } from "../testing/table.ts";

const objective = (id: string, goal) => ({ id, title: id, text: id, goal, status: "open" }) as const;
const WORD = objective("word", { kind: "promises", count: 1 });
const CURES = objective("cures", { kind: "cures", count: 1 });

function promised(ask: string, position = {}, extras = {}) {
  const call = {
    city: "kyiv",
    reason: "outbreak",
    character: null,
    month: 1,
    ask,
    by: 1,
    status: "given",
    seat: 0,
    giver: "courier",
  };
  return secondTable(
    { seats: [{ city: "kyiv", character: "courier" }, {}], ...position },
    {
      amendments: ["promises", "clinics"],
      pieces: {},
      calls: [call],
      objectives: [WORD, CURES],
      required: 2,
      ...extras,
    },
  );
}

const statusOf = (game) => game.state.calls[0].status;
const away = (hand: string[] = []) => [{ city: "naples", character: "courier", hand }, {}];

test("L22: a visit is kept by its giver beginning and ending a turn there, and earns the city's trust", () => {
  const game = promised("visit").do("end-turn").do("end-turn").do("end-turn");
  expect(game.state.traces.helpers).toEqual({ kyiv: "Oksana" });
  expect(noted(game, "promise-kept")).toEqual([{ city: "kyiv", character: "courier", about: "visit" }]);
  expect(game.state.objectives[0].status).toBe("complete");
});

test("L22: nobody else can pay a visit, and arriving is not yet one", () => {
  const other = promised("visit", { seats: [{ city: "naples", character: "courier" }, { city: "kyiv" }] });
  expect(statusOf(other.do("end-turn").do("end-turn"))).toBe("given");
  expect(statusOf(promised("visit", { seats: away() }).do("drive", { to: "kyiv" }).do("end-turn"))).toBe(
    "given",
  );
});

test("L22: company takes two pawns", () => {
  expect(statusOf(promised("company").do("end-turn"))).toBe("given");
  expect(statusOf(promised("company", { seats: [{ city: "kyiv" }, { city: "kyiv" }] }).do("end-turn"))).toBe(
    "kept",
  );
});

test("L22: a clinic next door, a cleared district and a cure each keep their promise at once", () => {
  expect(statusOf(promised("clinic", { seats: away(["naples"]) }).do("build-clinic"))).toBe("kept");
  const district = promised("clear", { seats: away(), cases: { naples: { rime: 2 }, dakar: { ochre: 1 } } });
  expect(statusOf(district.do("treat", { strain: "rime" }))).toBe("given");
  expect(statusOf(district.do("treat", { strain: "rime" }))).toBe("kept");
  const cards = RIME.slice(0, 5);
  expect(promised("cure", { seats: [{ hand: cards }, {}] }).do("cure", { cards }).state.result?.outcome).toBe(
    "won",
  );
});

test("L22: a guard holds until its epidemic, and an outbreak next door breaks it", () => {
  expect(statusOf(promised("guard", { playerDeck: EPIDEMIC_NEXT }).do("end-turn"))).toBe("kept");
  const position = { cases: { naples: { rime: 3 } }, infectionDeck: ["naples", "suva"] };
  expect(statusOf(promised("guard", position).do("end-turn"))).toBe("broken");
});

test("L23: a promise that its epidemic overtakes is held against its giver, who alone cannot treat there", () => {
  const seats = [
    { city: "kyiv", character: "courier" },
    { city: "kyiv", character: "warden" },
  ];
  const game = promised("clinic", { seats, cases: { kyiv: { rime: 2 } }, playerDeck: EPIDEMIC_NEXT }).do(
    "end-turn",
  );
  expect(game.state.traces.grudges).toEqual([{ city: "kyiv", character: "courier" }]);
  game.do("treat", { strain: "rime" }).do("end-turn").refuses("grudge", "treat", { strain: "rime" });
});

test("L23: a turn begun and ended there is owning up: it lifts the grudge and counts, but earns no trust", () => {
  const playerDeck = [...EPIDEMIC_NEXT, "lisbon", "dublin"];
  const game = promised("clinic", { playerDeck }).do("end-turn").do("end-turn").do("end-turn");
  expect(statusOf(game)).toBe("owned");
  expect(game.state.traces).toMatchObject({ grudges: [], helpers: {} });
  expect(game.state.objectives[0].status).toBe("complete");
});

test("the end of a turn says beforehand that it will be owning up", () => {
  const game = promised("clinic", { playerDeck: [...EPIDEMIC_NEXT, "lisbon", "dublin"] });
  const owning = expect.stringContaining("owning up in Kyiv");
  expect(game.preview("end-turn").outcomes).not.toContainEqual(owning);
  expect(game.do("end-turn").do("end-turn").preview("end-turn").outcomes).toContainEqual(owning);
});

test("L23: arriving is not yet owning up", () => {
  const traces = { grudges: [{ city: "kyiv", character: "courier" }] };
  const game = promised("cure", { seats: away(), playerDeck: QUIET_DRAWS }, { traces })
    .do("drive", { to: "kyiv" })
    .do("end-turn");
  expect(game.state.traces.grudges).toHaveLength(1);
});

test("L23: the end of a game breaks what is open, except that a win keeps a guard", () => {
  const cards = RIME.slice(0, 5);
  const winning = (ask: string) =>
    promised(
      ask,
      { seats: [{ hand: cards, character: "courier" }, {}] },
      { objectives: [CURES], required: 1 },
    );
  expect(
    winning("visit")
      .preview("cure", { cards })
      .warnings.map(({ code }) => code),
  ).toContain("breaks-promise");
  expect(statusOf(winning("visit").do("cure", { cards }))).toBe("broken");
  expect(statusOf(winning("guard").do("cure", { cards }))).toBe("kept");
  expect(statusOf(winning("guard").send(SERVER, "concede"))).toBe("broken");
});

test("L21: three cities ring, for different reasons and with different asks, and none that trusts you already", () => {
  const annals = [
    { kind: "outbreak", city: "dakar" },
    { kind: "outbreak", city: "accra" },
    { kind: "scarred", city: "kyiv", character: "warden" },
    { kind: "left-behind", city: "cebu" },
  ];
  const { calls } = secondTable(
    {},
    { amendments: ["promises"], annals, traces: { helpers: { cebu: "Dodong" } }, objectives: [WORD] },
  ).state;
  expect(calls.map(({ city, reason }) => [city, reason]).slice(0, 2)).toEqual([
    ["kyiv", "scarred"],
    ["accra", "outbreak"],
  ]);
  expect(calls[2].reason).toBe("overlooked");
  expect(new Set(calls.map(({ ask }) => ask)).size).toBe(3);
});

test("L21: nobody rings in a month that asks for no promise", () => {
  expect(secondTable({}, { amendments: ["promises"] }).state.calls).toBeUndefined();
});
