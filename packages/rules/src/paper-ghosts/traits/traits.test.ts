import { expect, test } from "vitest";
import { EVENTS } from "../modules.ts";
import { ALLIED, at, TRACK, table } from "../testing/table.ts";
import { ABILITIES } from "./abilities.ts";
import { ASSET_PRICES } from "./assets.ts";
import { CHARACTERS } from "./characters.ts";
import { LIABILITIES } from "./liabilities.ts";

const EUROPE = ["sofia", "moscow", "helsinki", "murmansk"];

function having(trait: string, position = {}) {
  return table(position, { traits: [trait] });
}

test("there are 5 characters, 6 abilities, 12 events, 15 assets and 8 liabilities", () => {
  expect([CHARACTERS, ABILITIES, EVENTS, [...ASSET_PRICES], LIABILITIES].map(({ length }) => length)).toEqual(
    [5, 6, 12, 15, 8],
  );
});

test.each([
  ["auditor", 2],
  ["jewellers-loupe", 2],
  ["weak-eyes", 4],
])("%s identifies with %i cards", (trait, count) => {
  const objectives = [{ id: "mole", candidates: ["london", "lisbon"], hidden: "lisbon" }];
  having(trait, { ...at("london", ...EUROPE), safehouses: ["london"], objectives })
    .refuses(count < 3 ? "too-many-cards" : "too-few-cards", "identify", { cards: EUROPE.slice(0, 3) })
    .do("identify", { cards: EUROPE.slice(0, count) });
});

test.each(["impresario", "address-book"])("%s assembles with four cards", (trait) => {
  having(trait, at("washington", ...ALLIED))
    .do("assemble", { cards: ALLIED.slice(1) })
    .expect({ "teams.length": 1 });
});

test("the forger may pass off one city card, and no more, in a team", () => {
  having("forger", at("washington", ...ALLIED.slice(1), "lima", "moscow", "overtime"))
    .refuses("wrong-cards", "assemble", { cards: [...ALLIED.slice(2), "lima", "moscow"] })
    .refuses("wrong-cards", "assemble", { cards: [...ALLIED.slice(1), "overtime"] })
    .do("assemble", { cards: [...ALLIED.slice(1), "lima"] });
});

test("a suitcase office needs no safehouse", () => {
  having("suitcase-office", at("luanda", ...ALLIED))
    .do("assemble", { cards: ALLIED })
    .expect({ "teams.0.city": "luanda" });
});

test.each(["interpreter", "diplomatic-bag"])("%s gives any city card", (trait) => {
  having(trait, at("washington", "lima"))
    .do("give", { card: "lima", with: 1 })
    .expect({ "seats.1.hand": ["lima"] });
});

test.each([
  ["registrar", 9],
  ["false-bottom", 8],
])("%s holds %i cards", (trait, limit) => {
  const hand = [...ALLIED, ...EUROPE].slice(0, limit - 1);
  having(trait, at("lima", ...hand))
    .do("end-turn")
    .do("discard", { card: hand[0] })
    .expect({ active: 1, "seats.0.hand.length": limit });
});

test.each(["dispatcher", "field-radio"])("%s has the first team drive of a turn back", (trait) => {
  having(trait, { teams: [{ affiliation: "allied", city: "london" }] })
    .do("drive-team", { affiliation: "allied", from: "london", to: "lisbon" })
    .expect({ actionsLeft: 4 })
    .do("drive-team", { affiliation: "allied", from: "lisbon", to: "london" })
    .expect({ actionsLeft: 3 });
});

test.each([
  ["motor-scooter", "drive", { to: "santiago" }],
  ["seamans-book", "stow-away", { to: "moscow" }],
  ["skeleton-key", "build-safehouse", {}],
])("%s has one %s back", (trait, name, args) => {
  having(trait, at("lima", "lima")).do(name, args).expect({ actionsLeft: 4 });
});

test.each([
  ["trade-attache", "lima", 1],
  ["airline-pass", "lima", 1],
  ["correspondent", "moscow", 0],
  ["watch-listed", "london", 0],
])("%s flies to %s and has %i cards left", (trait, to, left) => {
  having(trait, at("washington", to)).do("scheduled-flight", { to }).expect({ "seats.0.hand.length": left });
});

test("a house agent builds without a card", () => {
  having("house-agent", at("lima", "lima"))
    .do("build-safehouse")
    .expect({ "seats.0.hand": ["lima"], "safehouses.length": 2 });
});

test.each([
  ["customs-officer", 0],
  ["deportation-forms", 1],
])("%s leaves %i of three agents", (trait, left) => {
  having(trait, { agents: { washington: 3 } })
    .do("neutralize")
    .expect({ "agents.washington": left });
});

test.each([
  ["piano-tuner", 2, 1],
  ["reversible-coat", 1, 0],
  ["memorable-face", 1, 2],
  ["memorable-face", 0, 0],
])("%s under %i symbols loses %i cover", (trait, symbols, lost) => {
  const position = {
    seats: [{ city: "lima", cover: TRACK }, {}],
    active: 1,
    surveillance: { lima: symbols },
  };
  having(trait, position)
    .do("end-turn")
    .expect({ "seats.0.cover.length": 4 - lost });
});

test.each([
  ["fire-escape", 0],
  ["loose-tongue", 2],
])("%s loses %i cover to an incident", (trait, lost) => {
  having(trait, { seats: [{ city: "sydney", cover: TRACK }, {}], agents: { sydney: 3 } })
    .do("end-turn")
    .expect({ "seats.0.cover.length": 4 - lost });
});

test("an alarm clock gives a fifth action, and a night porter removes an agent as the actions end", () => {
  having("alarm-clock", { active: 1 }).do("end-turn").expect({ actionsLeft: 5 });
  having("night-porter", { agents: { washington: 3 } })
    .do("end-turn")
    .do("end-turn")
    .expect({ "agents.washington": 2 });
});

test.each([
  ["bad-credit", "build-safehouse", {}],
  ["stage-fright", "neutralize", {}],
  ["seasick", "stow-away", { to: "moscow" }],
  ["fear-of-flying", "scheduled-flight", { to: "london" }],
])("%s bars %s", (trait, name, args) => {
  const game = having(trait, {
    ...at("lima", "lima", "london"),
    agents: { lima: 1 },
    surveillance: { lima: 1 },
  });
  expect(game.refuses("liability", name, args).offers(0, name)).toEqual([]);
});
