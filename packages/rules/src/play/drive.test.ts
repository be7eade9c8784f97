import { test } from "vitest";
import { table } from "../testing/rapid-response.ts";

test("R12: a drive follows one route, for one action", () => {
  table()
    .refuses("no-route", "drive", { to: "lisbon" })
    .do("drive", { to: "los-angeles" })
    .do("drive", { to: "sydney" })
    .expect({ "seats.0.city": "sydney", actionsLeft: 2 });
});

test("R12: a drive of several steps costs an action for each, and happens whole or not at all", () => {
  table({ actionsLeft: 2 })
    .refuses("no-actions", "drive", { via: ["halifax", "lisbon"], to: "dublin" })
    .refuses("no-route", "drive", { via: ["halifax"], to: "dublin" })
    .do("drive", { via: ["halifax"], to: "lisbon" })
    .expect({ "seats.0.city": "lisbon", actionsLeft: 0 });
});

test("R20: no move ends where it began", () => {
  const game = table({ seats: [{ character: "rigger", hand: ["atlanta", "medevac"] }, {}] });
  for (const move of ["drive", "direct-flight", "charter-flight", "shuttle"])
    game.refuses("already-there", move, { to: "atlanta" });
  game
    .refuses("already-there", "drive", { via: ["halifax"], to: "atlanta" })
    .refuses("already-there", "supply-run", { to: "atlanta", card: "atlanta" })
    .refuses("already-there", "play", { event: "medevac", pawn: 1, to: "atlanta" });
});

test("R20: a malformed command is refused with a code", () => {
  table({ seats: [{ hand: ["halifax"] }, {}] })
    .refuses("unknown-command", "constructor")
    .refuses("unknown-command", "close-window")
    .refuses("missing-argument", "drive")
    .refuses("bad-argument", "drive", { to: "__proto__" })
    .refuses("bad-argument", "drive", { to: ["halifax"] })
    .refuses("bad-argument", "drive", { to: "halifax", pawn: "length" })
    .refuses("bad-argument", "treat", { strain: "constructor" })
    .refuses("extra-argument", "direct-flight", { to: "halifax", pay: ["halifax"] })
    .refuses("no-toll", "drive", { to: "halifax", pay: ["halifax"] })
    .refuses("not-seated", "end-turn", { seat: 2 });
});
