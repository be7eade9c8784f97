import { expect, test } from "vitest";
import { SERVER } from "../../engine/vocabulary.ts";
import { RIME } from "../../testing/rapid-response.ts";
import { ledgerOf } from "../ledger-entries.ts";
import { noted, secondTable } from "../testing/table.ts";

const courierIn = (city: string, hand: string[] = []) => [{ city, hand, character: "courier" }, {}];
const kyivNext = (cases: number, extras = {}) =>
  secondTable(
    { seats: courierIn("kyiv"), cases: { kyiv: { rime: cases } }, infectionDeck: ["kyiv", "suva"] },
    { amendments: ["ledger"], ...extras },
  );

test("L18: an outbreak in a city that was just left at three cases is entered on the right, by name", () => {
  const game = kyivNext(3).do("drive", { to: "naples" }).do("end-turn");
  expect(ledgerOf(game.state).right).toMatchObject([
    { kind: "walked-out", city: "kyiv", character: "courier" },
  ]);
});

test("L18: nobody walked out who came back, or who left a region that was not theirs to treat", () => {
  const back = kyivNext(3).do("drive", { to: "naples" }).do("drive", { to: "kyiv" }).do("end-turn");
  const theirs = kyivNext(3, { traces: { orders: { rime: "worst-first" } } })
    .do("drive", { to: "naples" })
    .do("end-turn");
  for (const game of [back, theirs]) {
    expect(noted(game, "outbreak")).toHaveLength(1);
    expect(noted(game, "walked-out")).toEqual([]);
  }
});

test("L18: a lab lost to panic is entered on the right, and an eradication on the left", () => {
  const lost = kyivNext(3, { labs: ["kyiv"], panic: { kyiv: 1 } })
    .do("drive", { to: "naples" })
    .do("end-turn");
  expect(noted(lost, "lab-lost")).toMatchObject([{ city: "kyiv" }]);
  const last = secondTable(
    { seats: courierIn("kyiv"), cases: { kyiv: { rime: 1 } }, cures: { rime: "cured" } },
    { amendments: ["ledger"] },
  ).do("treat", { strain: "rime" });
  expect(ledgerOf(last.state).left).toMatchObject([
    { kind: "eradicated", city: "kyiv", character: "courier" },
  ]);
});

test("an undo takes its entry back", () => {
  const game = secondTable({ seats: courierIn("atlanta", RIME.slice(0, 5)) }, { amendments: ["ledger"] });
  expect(noted(game.do("cure", { cards: RIME.slice(0, 5) }), "cured")).toHaveLength(1);
  expect(noted(game.do("undo"), "cured")).toEqual([]);
});

test("people who are landed are entered under the town that they came from, and a river under its user", () => {
  const game = secondTable(
    { seats: courierIn("accra"), labs: ["tamanrasset"] },
    { amendments: ["ledger", "monsoon"] },
  )
    .do("take-aboard")
    .do("drive", { to: "tamanrasset" });
  expect(noted(game, "landed")).toMatchObject([{ city: "accra", character: "courier" }]);
  expect(noted(game, "river-used")).toEqual([{ city: "accra", character: "courier", about: "tamanrasset" }]);
});

test("a spoiled box is entered where it spoiled", () => {
  const cargo = [{ seat: 0, kind: "doses", turnsLeft: 1 } as const];
  const game = secondTable(
    { seats: courierIn("kyiv") },
    { amendments: ["ledger", "cold-chain"], pieces: {}, cargo },
  );
  expect(noted(game.do("end-turn"), "spoiled")).toMatchObject([{ city: "kyiv", character: "courier" }]);
});

test("the oldest rumour left at the end is entered against whoever was nearest", () => {
  const pieces = { rumour: ["naples", "suva"] };
  const game = secondTable({ seats: courierIn("kyiv") }, { amendments: ["ledger", "hearsay"], pieces });
  expect(noted(game.send(SERVER, "concede"), "rumour-unanswered")).toMatchObject([
    { city: "naples", character: "courier" },
  ]);
});
