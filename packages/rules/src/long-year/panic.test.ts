import { expect, test } from "vitest";
import { EPIDEMIC_NEXT, seated, table } from "./testing/table.ts";

const BRIMMING = { lisbon: { rime: 3 }, dublin: { rime: 3 } };
const kyivBreaksOut = { cases: { kyiv: { rime: 3 } }, infectionDeck: ["kyiv", "suva"] };

test("L5: a city has one outbreak in a whole infect step, and a fourth case then does nothing", () => {
  table({ cases: BRIMMING, infectionDeck: ["lisbon", "dublin"] })
    .do("end-turn")
    .expect({ outbreaks: 2, "panic.lisbon": 1, "panic.dublin": 1, "cases.dublin.rime": 3 });
});

test("L5: a city that has had its outbreak still takes cases up to three", () => {
  const cases = { lisbon: { rime: 3 }, halifax: { rime: 3, ember: 2 } };
  table({ cases, infectionDeck: ["lisbon", "halifax"] })
    .do("end-turn")
    .expect({ outbreaks: 2, "cases.halifax.ember": 3 });
});

test("L5: the one outbreak covers every strain", () => {
  const cases = { lisbon: { rime: 3 }, halifax: { rime: 3, ember: 3 } };
  table({ cases, infectionDeck: ["lisbon", "halifax"] })
    .do("end-turn")
    .expect({ outbreaks: 2, "panic.halifax": 1 });
});

test("L5: an epidemic and the infect step after it are counted apart", () => {
  table({ cases: { kyiv: { rime: 1 } }, playerDeck: EPIDEMIC_NEXT, infectionDeck: ["suva", "kyiv"] })
    .do("end-turn")
    .expect({ outbreaks: 2, "panic.kyiv": 2 });
});

test("L6: panic stops at five", () => {
  table({ ...kyivBreaksOut, panic: { kyiv: 5 } })
    .do("end-turn")
    .expect({ outbreaks: 1, "panic.kyiv": 5 });
});

test("L6: the eighth outbreak still raises panic, wrecks the lab and scars, and does not spread", () => {
  table({ ...kyivBreaksOut, outbreaks: 7, panic: { kyiv: 1 }, labs: ["kyiv"], seats: seated("kyiv") })
    .do("end-turn")
    .expect({
      "result.reason": "outbreaks",
      "panic.kyiv": 2,
      labs: [],
      "seats.0.scarCount": 1,
      "cases.naples.rime": 0,
    });
});

test("L7: one panic does nothing, and the second takes the lab and its starting mark", () => {
  const labs = { labs: ["kyiv", "atlanta"], startingLabs: ["kyiv", "atlanta"] };
  table({ ...kyivBreaksOut, ...labs })
    .do("end-turn")
    .expect(labs);
  table({ ...kyivBreaksOut, ...labs, panic: { kyiv: 1 } })
    .do("end-turn")
    .expect({ labs: ["atlanta"], startingLabs: ["atlanta"] });
});

test("L7: no direct or charter flight goes in or out at two panic", () => {
  table({ panic: { kyiv: 2 }, seats: seated("kyiv", "kyiv", "lisbon") })
    .refuses("airport-closed", "direct-flight", { to: "lisbon" })
    .refuses("airport-closed", "charter-flight", { to: "lisbon" });
  table({ panic: { kyiv: 2, dakar: 1 }, seats: seated("lisbon", "kyiv", "lisbon") })
    .refuses("airport-closed", "direct-flight", { to: "kyiv" })
    .refuses("airport-closed", "charter-flight", { to: "kyiv" })
    .do("charter-flight", { to: "dakar" });
});

test("L7: no lab can be put there by any means", () => {
  table({
    panic: { kyiv: 2 },
    seats: [{ character: "rigger", city: "kyiv", hand: ["kyiv", "prefab-lab"] }, {}],
  })
    .refuses("too-much-panic", "build-lab")
    .refuses("too-much-panic", "play", { event: "prefab-lab", city: "kyiv" });
});

test("L8: driving in costs one card of the city's strain at four panic, and two at five", () => {
  const seats = seated("halifax", "kyiv", "naples", "dublin", "manaus");
  table({ seats, panic: { lisbon: 4, "las-palmas": 3, reykjavik: 5 } })
    .refuses("toll-due", "drive", { to: "lisbon" })
    .refuses("toll-due", "drive", { to: "lisbon", pay: ["manaus"] })
    .refuses("no-toll", "drive", { to: "lisbon", pay: ["kyiv", "naples"] })
    .refuses("toll-due", "drive", { to: "reykjavik", pay: ["kyiv"] })
    .do("drive", { to: "reykjavik", pay: ["kyiv", "naples"] })
    .refuses("no-toll", "drive", { to: "halifax", pay: ["manaus"] })
    .do("drive", { to: "halifax" })
    .do("drive", { to: "lisbon", pay: ["dublin"] })
    .do("drive", { to: "las-palmas" })
    .expect({ "seats.0.hand": ["manaus"], "playerDiscard.length": 3 });
});

test("L9: the acting player pays the toll", () => {
  const seats = [{ character: "controller", hand: ["manaus"] }, { hand: ["recife"] }];
  table({ seats, panic: { halifax: 4 } })
    .refuses("card-not-held", "drive", { pawn: 1, to: "halifax", pay: ["recife"] })
    .do("drive", { pawn: 1, to: "halifax", pay: ["manaus"] })
    .expect({ "seats.0.hand": [], "seats.1.hand": ["recife"], "seats.1.city": "halifax" });
});

test("L9: medevac, rendezvous and a supply run are neither flights nor drives", () => {
  const panic = { kyiv: 5 };
  table({ panic, seats: [{ character: "controller", hand: ["medevac"] }, {}] })
    .do("play", { event: "medevac", pawn: 1, to: "kyiv" })
    .do("rendezvous", { pawn: 0, to: "kyiv" })
    .expect({ "seats.0.city": "kyiv", "seats.1.city": "kyiv" });
  table({ panic, seats: [{ character: "rigger", hand: ["dakar"] }, {}] })
    .do("supply-run", { to: "kyiv", card: "dakar" })
    .expect({ "seats.0.city": "kyiv" });
});

test("L10: every character in the city is scarred, but a substitute", () => {
  const seats = [
    { city: "kyiv" },
    { city: "kyiv", character: "courier", scarCount: 1 },
    { city: "kyiv", character: null },
  ];
  table({ ...kyivBreaksOut, seats })
    .do("end-turn")
    .expect({
      "seats.0.scarCount": 1,
      "seats.1.scarCount": 2,
      "seats.2.scarCount": 0,
      "seats.2.city": "kyiv",
    });
});

test("L10: a third scar retires the character, with the hand and the stored event", () => {
  const seats = [
    {},
    { city: "kyiv", character: "archivist", scarCount: 2, hand: ["dakar"], stored: "curfew" },
  ];
  table({ ...kyivBreaksOut, seats })
    .do("end-turn")
    .expect({
      "seats.1": { character: null, city: "atlanta", hand: [], stored: null, scarCount: 0 },
      playerDiscard: ["dakar", "curfew"],
    });
});

test("L10: retirement comes at once, so the rest of the chain meets no ability and scars no substitute", () => {
  const game = table({
    cases: { halifax: { ember: 3 }, atlanta: { ember: 3 } },
    infectionDeck: ["halifax", "suva"],
    seats: [{ city: "halifax", character: "clinician", scarCount: 2 }, { city: "dakar" }],
  }).do("end-turn");
  game.expect({ outbreaks: 2, "seats.0.city": "atlanta", "seats.0.scarCount": 0, "seats.0.hand": [] });
  expect(game.state.seats[0].traits).toEqual([]);
  expect(game.events("scarred")).toEqual([]);
});
