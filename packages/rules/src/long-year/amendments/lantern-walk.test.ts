import { expect, test } from "vitest";
import { RIME } from "../../testing/rapid-response.ts";
import { noted, seated, secondTable } from "../testing/table.ts";

const lines = [
  { kind: "procession", from: "dar-es-salaam", to: "cape-town" },
  { kind: "parting", from: "kathmandu", to: "yangon" },
];
const walk = (pieces, position = {}) =>
  secondTable(position, { amendments: ["lantern-walk"], lines: structuredClone(lines), pieces }).do(
    "end-turn",
  );
const cases = { "dar-es-salaam": { ochre: 1 } };

test("L30: the crowd carries a case on from an infected city, unless a pawn is with it", () => {
  const placed = (position) => walk({ crowd: ["dar-es-salaam"] }, position).state.cases["cape-town"];
  expect(placed({ cases })).toEqual({ ochre: 1 });
  expect(placed({})).toBeUndefined();
  expect(placed({ cases, seats: [{}, { city: "dar-es-salaam" }] })).toBeUndefined();
});

test("L30: the half that is not followed brings two cases to every stop, and rests at the end", () => {
  walk({ "far-crowd": ["kathmandu"] }, { seats: seated("kathmandu"), infectionDeck: RIME })
    .do("end-turn")
    .expect({ "cases.yangon.sloe": 2 });
});

test("L30: at the water it is met by the active pawn in a city with no cases, and until then adds one a turn", () => {
  const waiting = (position) => walk({ crowd: ["cape-town"] }, position);
  waiting({ seats: [{}, { city: "cape-town" }] }).expect({ "cases.cape-town.ochre": 1 });
  waiting({ seats: seated("cape-town"), cases: { "cape-town": { ochre: 1 } } }).expect({
    "cases.cape-town.ochre": 2,
  });
  const met = waiting({ seats: seated("cape-town") });
  expect(noted(met, "crowd-met")).toMatchObject([{ city: "cape-town" }]);
  expect(met.state.pieces.crowd).toEqual([]);
});

test("the end of a turn beside the waiting crowd says why it would not be met", () => {
  const outcomes = (city, sick) =>
    secondTable(
      { seats: seated(city), cases: { [sick]: { ochre: 1 } } },
      { amendments: ["lantern-walk"], lines: structuredClone(lines), pieces: { crowd: [city] } },
    ).preview("end-turn").outcomes;
  expect(outcomes("cape-town", "cape-town")).toEqual([
    "The crowd is not met, because Cape Town still has a case.",
  ]);
  expect([outcomes("cape-town", "luanda"), outcomes("dar-es-salaam", "dar-es-salaam")]).toEqual([[], []]);
});

test("a crowd that has yet to split waits at the fork, and cannot be met there", () => {
  const game = walk({ crowd: ["tbilisi"] }, { seats: seated("tbilisi") });
  expect([game.state.pieces.crowd, game.state.cases.tbilisi]).toEqual([["tbilisi"], undefined]);
});
