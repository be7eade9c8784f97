import { expect, test } from "vitest";
import { EPIDEMIC_NEXT, seated, secondTable } from "../testing/table.ts";
import {
  BASE_SHIFTS,
  FEWEST_SHIFTS,
  MOST_SHIFTS,
  SHIFTS_PER_ROADBLOCK,
  SHIFTS_PER_SUPPLY,
} from "../volunteering.ts";

const helpersIn = (...cities: string[]) => Object.fromEntries(cities.map((city) => [city, "Someone"]));

function north(order: string, position = {}, { traces = {}, ...extras } = {}) {
  return secondTable(position, {
    amendments: ["hand-over", "landmarks"],
    traces: { orders: { rime: order }, helpers: helpersIn("dublin", "murmansk", "reykjavik"), ...traces },
    ...extras,
  });
}

/** A city for each case removed. */
const removals = (game) => game.events("cases-removed").map(({ city }) => city);

test("L31: nobody treats in a region that is handed over, whatever the strain", () => {
  north("worst-first", {
    seats: seated("kyiv"),
    cases: { kyiv: { ochre: 1 }, tbilisi: { rime: 1 }, alexandria: { rime: 1 } },
  })
    .refuses("handed-over", "treat", { strain: "ochre" })
    .do("drive", { to: "alexandria", via: ["tbilisi"] })
    .do("treat", { strain: "rime" });
});

test("L31: helpers and landmarks give a region shifts, and unrest takes them away, within limits", () => {
  const shifts = (position, traces) => north("worst-first", position, { traces }).state.shifts.rime;
  const landmarks = [
    { piece: "mast", city: "kyiv", name: null },
    { piece: "hill-camp", city: "naples", name: null },
  ];
  expect(shifts({ panic: { lisbon: 2, naples: 1, dakar: 5 } }, { landmarks })).toBe(BASE_SHIFTS + 3 + 1 - 1);
  expect(shifts({ panic: { lisbon: 2, naples: 3, kyiv: 4 } }, { helpers: {} })).toBe(FEWEST_SHIFTS);
  expect(shifts({}, { helpers: helpersIn("dublin", "lisbon", "naples", "kyiv", "tbilisi", "irkutsk") })).toBe(
    MOST_SHIFTS,
  );
});

test("L31: an epidemic restores the shifts, less one for each rumour", () => {
  const game = north("roadblocks", { playerDeck: EPIDEMIC_NEXT });
  Object.assign(game.state, { shifts: { rime: 0 }, pieces: { rumour: ["kyiv"] } });
  expect(game.do("end-turn").state.shifts.rime).toBe(BASE_SHIFTS + 3 - 1);
});

test("L32: worst first works once a turn, on a city at three that has less than two panic", () => {
  const cases = { kyiv: { rime: 3 }, naples: { rime: 3 }, tbilisi: { rime: 3 }, dublin: { rime: 2 } };
  const game = north("worst-first", { cases, panic: { kyiv: 2 } }).do("end-turn");
  expect(removals(game)).toEqual(["naples", "naples"]);
  expect(removals(game.do("end-turn").do("end-turn"))).toEqual(["naples", "naples", "tbilisi", "tbilisi"]);
});

test("L32: door to door works in and beside a helper's city, whatever the panic, while shifts last", () => {
  const game = north("door-to-door", {
    cases: { irkutsk: { rime: 3 }, naples: { rime: 3 } },
    panic: { naples: 3 },
  });
  game.state.shifts.rime = 1;
  expect(removals(game.do("end-turn").do("end-turn"))).toEqual(["naples"]);
});

test("L32: roadblocks stop an outbreak for their price, and not without it", () => {
  const outbreaks = (shifts: number) => {
    const game = north("roadblocks", { cases: { kyiv: { rime: 3 } }, infectionDeck: ["kyiv", "suva"] });
    game.state.shifts.rime = shifts;
    return [game.do("end-turn").state.outbreaks, game.state.shifts.rime];
  };
  expect(outbreaks(SHIFTS_PER_ROADBLOCK)).toEqual([0, 0]);
  expect(outbreaks(SHIFTS_PER_ROADBLOCK - 1)).toEqual([1, SHIFTS_PER_ROADBLOCK - 1]);
});

test("L31: supplies, once a turn, take a card of the region, at one of its labs, clinics or helpers", () => {
  const game = north("worst-first", { seats: seated("halifax", "kyiv", "dakar") })
    .refuses("not-handed-over", "send-supplies", { card: "kyiv" })
    .do("drive", { to: "lisbon" })
    .refuses("nobody-there", "send-supplies", { card: "kyiv" })
    .do("drive", { to: "dublin" })
    .refuses("wrong-card", "send-supplies", { card: "dakar" })
    .refuses("card-not-held", "send-supplies", { card: "naples" })
    .do("send-supplies", { card: "kyiv" })
    .refuses("once-a-turn", "send-supplies", { card: "dakar" });
  expect(game.state.shifts.rime).toBe(BASE_SHIFTS + 3 + SHIFTS_PER_SUPPLY);
});

test("L38: an epidemic announces the rate that the next infect step will have", () => {
  const game = secondTable({}, { amendments: ["term-time"] });
  game.state.playerDeck.unshift("epidemic");
  expect(game.do("end-turn").events("epidemic")).toMatchObject([{ count: 1, rate: 3 }]);
});

test("L38: in the second wave every infect step reveals one more card", () => {
  expect(
    secondTable({}, { amendments: ["term-time"] })
      .do("end-turn")
      .events("infection-card"),
  ).toHaveLength(3);
});

test("L39: on the old frequency a region with no shift is lent one, but never another's last", () => {
  const after = (shifts) => {
    const game = secondTable({}, { amendments: ["hand-over", "old-frequency"] });
    game.state.shifts = shifts;
    return game.do("end-turn").state.shifts;
  };
  expect(after({ ember: 0, rime: 2, ochre: 0, sloe: 1 })).toEqual({ ember: 1, rime: 1, ochre: 0, sloe: 1 });
});

test("L31: the Clinician clears no cured case in a region that is handed over", () => {
  const seats = [{ city: "alexandria", character: "clinician" }, {}];
  const cases = { naples: { rime: 1 }, "addis-ababa": { rime: 1 } };
  const game = north("roadblocks", { seats, cases, cures: { rime: "cured" } });
  game.do("drive", { to: "naples" }).do("drive", { to: "addis-ababa", via: ["alexandria"] });
  expect(removals(game)).toEqual(["addis-ababa"]);
});
