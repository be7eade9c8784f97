import { test } from "vitest";
import { RIME, table } from "../../testing/rapid-response.ts";

test("R37: the Archivist stores one event from the discard, which leaves the game once played", () => {
  table({ seats: [{ character: "archivist" }, {}], playerDiscard: ["curfew", "medevac", "kyiv"] })
    .refuses("not-in-discard", "archive", { card: "kyiv" })
    .refuses("not-in-discard", "archive", { card: "prefab-lab" })
    .do("archive", { card: "curfew" })
    .expect({ "seats.0.stored": "curfew", "seats.0.hand": [], actionsLeft: 3 })
    .refuses("already-stored", "archive", { card: "medevac" })
    .do("play", { event: "curfew" })
    .expect({ "seats.0.stored": null, playerDiscard: ["medevac", "kyiv"] });
});

test("R37: a stored event is outside the hand and its limit", () => {
  table({ seats: [{ character: "archivist", stored: "curfew", hand: RIME.slice(0, 6) }, {}] })
    .do("end-turn")
    .refuses("card-not-held", "discard", { card: "curfew" })
    .do("play", { event: "curfew" })
    .expect({ waitingFor: { kind: "discard", seat: 0 } })
    .do("discard", { card: "kyiv" })
    .expect({ active: 1 });
});

test("R37: nobody else stores an event", () => {
  table({ seats: [{}, { character: "archivist" }], playerDiscard: ["curfew"] }).refuses(
    "no-ability",
    "archive",
    { card: "curfew" },
  );
});
