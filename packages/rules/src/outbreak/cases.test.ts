import { expect, test } from "vitest";
import { RIME, table } from "../testing/rapid-response.ts";

const full = (cities: string[], strain = "rime") =>
  Object.fromEntries(cities.map((city) => [city, { [strain]: 3 }]));

test("R27: a fourth case is an outbreak, which gives each neighbour a case of that strain", () => {
  table({ infectionDeck: ["muscat", "suva"], cases: { muscat: { ochre: 3 }, tbilisi: { rime: 3 } } })
    .do("end-turn")
    .expect({
      outbreaks: 1,
      "cases.muscat.ochre": 3,
      "cases.tbilisi": { rime: 3, ochre: 1 },
      "cases.colombo": { ochre: 1 },
      "cases.addis-ababa.ochre": 1,
    });
});

test("R28: a chain runs first in, first out, with neighbours in order of id, and once for each city", () => {
  const game = table({
    infectionDeck: ["kyiv", "suva"],
    cases: full(["kyiv", "tbilisi", "naples", "dublin"]),
  });
  const order = game
    .do("end-turn")
    .events("outbreak")
    .map(({ city }) => city);
  expect(order).toEqual(["kyiv", "naples", "tbilisi", "dublin"]);
  game.expect({ outbreaks: 4, "cases.lisbon.rime": 2, "cases.kyiv.rime": 3 });
});

test("R28: a city that the chain itself fills can join it", () => {
  table({
    infectionDeck: ["suva", "kyiv"],
    cases: { ...full(["suva", "darwin"], "sloe"), sydney: { sloe: 2 } },
  })
    .do("end-turn")
    .expect({ outbreaks: 3, "cases.los-angeles.sloe": 1, "cases.perth.sloe": 2 });
});

test("R28: the next card starts afresh", () => {
  table({ infectionDeck: ["sapporo", "busan"], cases: full(["sapporo", "busan"], "sloe") })
    .do("end-turn")
    .expect({ outbreaks: 4, "cases.yakutsk.sloe": 2 });
});

test("R30: the eighth outbreak loses, and does not spread", () => {
  table({ outbreaks: 6, cases: full(["sapporo", "busan"], "sloe") })
    .do("end-turn")
    .expect({
      result: { outcome: "lost", reason: "outbreaks" },
      outbreaks: 8,
      "cases.yakutsk.sloe": 1,
      "cases.cebu": null,
      "infectionDeck.0": "busan",
    });
});

test("R30: placing the last case is no loss; needing one more is", () => {
  const cases = { ...full(RIME.slice(1), "sloe"), accra: { sloe: 2 } };
  table({ cases, infectionDeck: ["busan", "dublin"] })
    .do("end-turn")
    .expect({ result: null });
  table({ cases })
    .do("end-turn")
    .expect({ result: { outcome: "lost", reason: "cases" }, "cases.sapporo.sloe": 1, "cases.busan": null });
});

test("R30: a prevented case needs no supply", () => {
  table({ seats: [{ character: "warden", city: "sapporo" }, {}], cases: full(RIME, "sloe") })
    .do("end-turn")
    .expect({ result: null, active: 1 });
});

test("R30: a game ends once, for the first reason met", () => {
  const cases = full(["sapporo", ...RIME.slice(0, 6), "busan"], "sloe");
  table({ cases, outbreaks: 7 }).do("end-turn").expect({ "result.reason": "outbreaks" });
  const game = table({ cases, outbreaks: 6 })
    .do("end-turn")
    .expect({ "result.reason": "cases", outbreaks: 7 });
  expect(game.events("game-ended")).toHaveLength(1);
});
