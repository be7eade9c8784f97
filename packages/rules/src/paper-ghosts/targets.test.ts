import { expect, test } from "vitest";
import { SERVER } from "../engine/vocabulary.ts";
import { paperGhosts } from "./game.ts";
import { at, table } from "./testing/table.ts";

const FAR = { id: "far", targets: ["norilsk"] };
const EUROPE = ["sofia", "moscow", "helsinki"];
const allied = (city: string) => ({ affiliation: "allied", city }) as const;

function hunt(hidden: string, position = {}) {
  return table({
    objectives: [{ id: "mole", candidates: ["london", "lisbon", "reykjavik"], hidden }, FAR],
    ...position,
  });
}

test("P23 identifying takes a safehouse in the target's region and three of its cards", () => {
  hunt("lisbon", at("london", ...EUROPE)).refuses("no-safehouse", "identify", { cards: EUROPE });
  hunt("lisbon", at("washington", ...EUROPE)).refuses("no-unknown-target", "identify", { cards: EUROPE });
  hunt("lisbon", { ...at("london", ...EUROPE, "lima"), safehouses: ["london"] })
    .refuses("wrong-cards", "identify", { cards: EUROPE.with(0, "lima") })
    .do("identify", { cards: EUROPE })
    .expect({ "objectives.0.targets": ["lisbon"], "objectives.0.status": "open", playerDiscard: EUROPE })
    .refuses("no-unknown-target", "identify", { cards: EUROPE })
    .refuses("nothing-to-undo", "undo");
});

test("P26 acquiring is an action, taken anywhere, on one open objective", () => {
  const objectives = [{ id: "a", targets: ["london"] }, { id: "b", targets: ["london"] }, FAR];
  table({ objectives, teams: [allied("london")] })
    .refuses("no-objective", "acquire", { objective: "c" })
    .do("acquire", { objective: "a" })
    .refuses("no-objective", "acquire", { objective: "a" })
    .expect({
      "objectives.0.status": "complete",
      "objectives.1.status": "open",
      actionsLeft: 3,
      "teams.length": 1,
    });
});

test("P27 P28 every entry needs an active team of its own", () => {
  const needing = (targets: string[], ...cities: string[]) =>
    table({ objectives: [{ id: "a", targets }, FAR], teams: cities.map(allied) });
  needing(["lima"], "lima").refuses("no-active-team", "acquire", { objective: "a" });
  needing(["london", "london"], "london", "lisbon").refuses("no-active-team", "acquire", { objective: "a" });
  needing(["london", "lisbon"], "london", "london").refuses("no-active-team", "acquire", { objective: "a" });
  needing(["london", "london", "lisbon"], "london", "lisbon", "london")
    .do("acquire", { objective: "a" })
    .expect({ "objectives.0.status": "complete" });
});

test("P29 a gamble shows the truth, and completes only if that city is covered", () => {
  const gamble = (hidden: string) =>
    hunt(hidden, { teams: [allied("london")] }).do("acquire", { objective: "mole" });
  gamble("london").expect({ "objectives.0.status": "complete" });
  const lost = gamble("lisbon")
    .expect({ "objectives.0.status": "failed" })
    .refuses("nothing-to-undo", "undo");
  expect(lost.view("spectator").objectives[0].targets).toEqual(["lisbon"]);
});

test("P29 a candidate is ruled out by a card in an open hand or the discard, and not by a private one", () => {
  const teams = [allied("london")];
  hunt("lisbon", { teams, playerDiscard: ["london"] }).refuses("no-active-team", "acquire", {
    objective: "mole",
  });
  hunt("lisbon", { teams, ...at("lima", "london") }).refuses("no-active-team", "acquire", {
    objective: "mole",
  });
  hunt("lisbon", { teams, ...at("lima", "london"), hands: "private" }).do("acquire", { objective: "mole" });
});

test("P29 a card that was drawn openly, shown for a flight or spent stays ruled out, even after an undo", () => {
  const ruledOut = (game) => game.view("spectator").objectives[0].ruledOut;
  expect(ruledOut(hunt("lisbon", { playerDeck: ["london", "lima"] }).do("end-turn"))).toEqual(["london"]);
  const secretive = (city: string) => hunt("lisbon", { ...at(city, "london"), hands: "private" });
  expect(ruledOut(secretive("lima"))).toEqual([]);
  expect(ruledOut(secretive("lima").do("scheduled-flight", { to: "london" }))).toEqual(["london"]);
  expect(ruledOut(secretive("london").do("build-safehouse").do("undo"))).toEqual(["london"]);
});

test("P29 R48 a card shown to the team rules its candidate out for the team alone, until it is played", () => {
  const game = hunt("lisbon", { ...at("lima", "london"), hands: "private" }).do("show", {
    cards: ["london"],
  });
  expect(game.view(1).objectives[0].ruledOut).toEqual(["london"]);
  expect(game.report("spectator")).toEqual(
    hunt("lisbon", { ...at("lima", "london"), hands: "private" })
      .do("prefer")
      .report("spectator"),
  );
  expect(game.do("scheduled-flight", { to: "london" }).view("spectator").objectives[0].ruledOut).toEqual([
    "london",
  ]);
});

test("P29 neither the target nor concealed cover shows in a view, an offer or a refusal", () => {
  const seen = (hidden: string, cover: string[]) => {
    const game = hunt(hidden, { teams: [allied("gander")], seats: [{ cover }, {}] });
    const refusal = paperGhosts.check(game.view(0), 0, { do: "acquire", objective: "mole" });
    game.do("drive-team", { affiliation: "allied", from: "gander", to: "london" });
    return JSON.stringify([refusal, game.report(0), game.offers(0), game.do("end-turn").report("spectator")]);
  };
  expect(seen("london", ["blank", "discard", "burn"])).toBe(seen("lisbon", ["liability", "blank", "burn"]));
});

test("P39 the game ends with its last objective", () => {
  table({ objectives: [{ id: "a", targets: ["london"] }], teams: [allied("london")] })
    .do("acquire", { objective: "a" })
    .expect({ result: { outcome: "clean", reason: "objectives" } });
});

test("P39 P40 open objectives fail at the end, and the grade counts the failures", () => {
  const ending = (...objectives) => table({ objectives, playerDeck: ["lima"] }).do("end-turn");
  const done = { id: "done", targets: ["lima"], status: "complete" };
  ending(done, FAR).expect({
    result: { outcome: "mixed", reason: "cards" },
    "objectives.1.status": "failed",
    playerDeck: ["lima"],
  });
  ending({ ...done, status: "failed" }, FAR).expect({ "result.outcome": "blown" });
});

test("C10 a conceded game fails its open objectives, and is graded on them", () => {
  hunt("lisbon")
    .send(SERVER, "concede")
    .expect({ result: { outcome: "blown", reason: "conceded" }, "objectives.0.status": "failed" });
});
