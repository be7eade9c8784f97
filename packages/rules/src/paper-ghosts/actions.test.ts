import { expect, test } from "vitest";
import { ALLIED, at, NEUTRAL, TRACK, table } from "./testing/table.ts";

const allied = (city: string) => ({ affiliation: "allied", city }) as const;

test("P17 a drive follows one route, and safehouses have no shuttle", () => {
  table({ safehouses: ["washington", "lima"] })
    .refuses("no-route", "drive", { to: "lima" })
    .refuses("unknown-command", "shuttle", { to: "lima" })
    .do("drive", { to: "havana" })
    .expect({ "seats.0.city": "havana", actionsLeft: 3 });
});

test("P18 an allied ticket is kept, a neutral one is spent, and a Soviet one is refused", () => {
  table(at("washington", "london", "lima", "moscow"))
    .refuses("card-not-held", "scheduled-flight", { to: "lisbon" })
    .refuses("no-visa", "scheduled-flight", { to: "moscow" })
    .do("scheduled-flight", { to: "london" })
    .refuses("already-there", "scheduled-flight", { to: "london" })
    .do("scheduled-flight", { to: "lima" })
    .expect({ "seats.0.hand": ["london", "moscow"], playerDiscard: ["lima"], "seats.0.city": "lima" });
});

test("P19 stowing away spends this city's card, and goes anywhere", () => {
  table(at("lima", "lima", "cairo"))
    .do("stow-away", { to: "moscow" })
    .refuses("card-not-held", "stow-away", { to: "cairo" })
    .expect({ "seats.0.city": "moscow", playerDiscard: ["lima"] });
});

test("P20 neutralizing removes one agent", () => {
  const game = table({ agents: { washington: 2 } })
    .do("neutralize")
    .expect({ "agents.washington": 1 });
  game.do("neutralize").refuses("no-agents", "neutralize");
});

test("P21 only this city's card can be shared, and the hand limit follows at once", () => {
  table({ seats: [{ hand: ["washington", "moscow"] }, { hand: [...ALLIED, "lima", "cairo"] }] })
    .refuses("wrong-card", "give", { card: "moscow", with: 1 })
    .do("give", { card: "washington", with: 1 })
    .expect({ waitingFor: { kind: "discard", seat: 1 } });
});

test("P22 a safehouse costs this city's card, and one is moved only when all eight stand", () => {
  table(at("washington", "washington")).refuses("already-built", "build-safehouse");
  table(at("havana")).refuses("card-not-held", "build-safehouse");
  table(at("havana", "havana"))
    .refuses("supply-not-empty", "build-safehouse", { from: "washington" })
    .do("build-safehouse")
    .expect({ safehouses: ["washington", "havana"], playerDiscard: ["havana"] });
  table({ ...at("havana", "havana"), safehouses: [...ALLIED, "lima", "cairo", "tunis"] })
    .refuses("supply-empty", "build-safehouse")
    .do("build-safehouse", { from: "lima" })
    .expect({ safehouses: [...ALLIED, "havana", "cairo", "tunis"] });
});

test("P24 a team takes a safehouse and exactly five cards of this city's affiliation", () => {
  table(at("gander", ...ALLIED)).refuses("no-safehouse", "assemble", { cards: ALLIED });
  table(at("washington", ...NEUTRAL)).refuses("wrong-cards", "assemble", { cards: NEUTRAL });
  table(at("washington", ...ALLIED, "luanda"))
    .refuses("too-few-cards", "assemble", { cards: ALLIED.slice(1) })
    .refuses("too-many-cards", "assemble", { cards: [...ALLIED, "luanda"] })
    .refuses("card-twice", "assemble", { cards: ALLIED.with(0, "gander") })
    .do("assemble", { cards: ALLIED })
    .expect({ teams: [allied("washington")], "seats.0.hand": ["luanda"] });
});

test("P2 P24 with three teams of a kind out, and only then, one is moved", () => {
  const teams = [allied("london"), allied("lima"), allied("washington")];
  table({ ...at("washington", ...ALLIED), teams: teams.slice(1) }).refuses("supply-not-empty", "assemble", {
    cards: ALLIED,
    from: "lima",
  });
  table({ ...at("washington", ...ALLIED), teams })
    .refuses("supply-empty", "assemble", { cards: ALLIED })
    .refuses("no-team", "assemble", { cards: ALLIED, from: "cairo" })
    .refuses("already-there", "assemble", { cards: ALLIED, from: "washington" })
    .do("assemble", { cards: ALLIED, from: "lima" })
    .expect({ teams: teams.with(1, allied("washington")) });
});

test("P25 any team is driven from anywhere, an action a route, and surveillance ignores it", () => {
  table({ seats: [{ cover: TRACK }, {}], teams: [allied("london")], surveillance: { moscow: 3 } })
    .refuses("no-team", "drive-team", { affiliation: "soviet", from: "london", to: "lisbon" })
    .refuses("no-route", "drive-team", { affiliation: "allied", from: "london", to: "moscow" })
    .do("drive-team", { affiliation: "allied", from: "london", via: ["east-berlin"], to: "moscow" })
    .expect({ actionsLeft: 2 })
    .do("end-turn")
    .do("end-turn")
    .expect({ teams: [allied("moscow")], "seats.0.cover.length": 4 });
});

test("P27 P31 the sweep clears the cities of active teams, and no others", () => {
  table({ teams: [allied("london"), allied("lima")], agents: { london: 3, lima: 3 } })
    .do("end-turn")
    .expect({ "agents.london": 0, "agents.lima": 3 });
});

test("P12 a turn is surveillance, four actions, the sweep, the draw and the threat", () => {
  const game = table({
    seats: [{}, { cover: TRACK }],
    teams: [allied("sydney")],
    agents: { sydney: 3 },
    safehouses: [],
    surveillance: { washington: 1 },
  });
  for (const to of ["gander", "london", "lisbon", "tunis"]) game.do("drive", { to });
  game
    .refuses("no-actions", "drive", { to: "cairo" })
    .do("end-turn")
    .expect({ "agents.sydney": 1, "incidents.sydney": 0 });
  const steps = ["agents-removed", "cards-drawn", "threat-card", "turn-started", "cover-lost"];
  const told = game.report(0).events.map(({ type }) => type);
  expect([...new Set(told.filter((type) => steps.includes(type)))]).toEqual(steps);
});
