import { expect, test } from "vitest";
import { SPECTATOR } from "../engine/state.ts";
import { longYear } from "../long-year/game.ts";
import { seated, table as yearTable } from "../long-year/testing/table.ts";
import { yearWitness } from "../long-year/witness.ts";
import { paperGhosts } from "../paper-ghosts/game.ts";
import { ALLIED, at, table as ghostTable } from "../paper-ghosts/testing/table.ts";
import { ghostWitness } from "../paper-ghosts/year/witness.ts";
import { RIME } from "../testing/rapid-response.ts";
import { Onlooker } from "./account.ts";

/** Seat 0 is the warden's. Each command is given by whoever the table waits for. */
function accountOf(engine, witness, { state }, ...commands) {
  const onlooker = new Onlooker(witness);
  state.seats[0].character = "warden";
  onlooker.see(engine.view(state, SPECTATOR), [{ type: "turn-started", seat: 0, turn: state.turn }]);
  for (const command of commands) {
    const outcome = engine.advance(state, command.do === "concede" ? -1 : state.active, command);
    if (!outcome.ok) throw new Error(outcome.refusal.message);
    onlooker.see(engine.view(state, SPECTATOR), engine.filterEvents(state, outcome.events, SPECTATOR));
  }
  return onlooker.account;
}

const cards = RIME.slice(0, 5);
const [CURE, UNDO, END_TURN] = [{ do: "cure", cards }, { do: "undo" }, { do: "end-turn" }];

test("a cure is a turning point, with who found it and where, unless it was undone", () => {
  const points = (...commands) =>
    accountOf(longYear, yearWitness, yearTable({ seats: seated("atlanta", ...cards) }), ...commands).points;
  const found = [
    { kind: "cured", turn: 1, city: "atlanta", character: "warden", about: "rime" },
    { kind: "eradicated", turn: 1, city: null, character: null, about: "rime" },
  ];
  expect(points(CURE)).toEqual(found);
  expect(points(CURE, UNDO)).toEqual([]);
  expect(points(CURE, UNDO, CURE)).toEqual(found);
  expect(points(CURE, { do: "drive", to: "halifax" }, UNDO)).toEqual(found);
});

test("a team is a turning point unless it was undone", () => {
  const assemble = { do: "assemble", cards: ALLIED };
  const points = (...commands) =>
    accountOf(paperGhosts, ghostWitness, ghostTable(at("washington", ...ALLIED)), ...commands).points;
  expect(points(assemble)).toEqual([
    { kind: "team-assembled", turn: 1, city: "washington", character: "warden", about: "allied" },
  ]);
  expect(points(assemble, UNDO)).toEqual([]);
});

test("a turn's outbreaks are told as one, in the turn that drew them, and the pressure is that after each turn", () => {
  const game = yearTable({
    seats: seated("halifax"),
    cases: { atlanta: { ember: 3 }, halifax: { ember: 3 } },
    infectionDeck: ["atlanta", "kyiv", "accra", "suva"],
  });
  const { points, pressure } = accountOf(longYear, yearWitness, game, END_TURN);
  expect(points.filter(({ kind }) => kind !== "scarred")).toEqual([
    { kind: "outbreak", turn: 1, city: "atlanta", character: null, count: 2 },
  ]);
  expect(points).toContainEqual({ kind: "scarred", turn: 1, city: "halifax", character: "warden" });
  expect(pressure).toEqual([6, yearWitness.pressure(game.view("spectator"))]);
  expect(pressure[1]).toBeGreaterThan(8);
});
