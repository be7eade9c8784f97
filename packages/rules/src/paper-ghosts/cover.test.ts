import { expect, test } from "vitest";
import { practice, TRACK, table } from "./testing/table.ts";

/** Seat 1 is about to start its turn in Moscow. */
function watched(symbols: number, seat: object, position = {}) {
  return table({ seats: [{}, { city: "moscow", ...seat }], surveillance: { moscow: symbols }, ...position });
}

test("P5 a track has eight concealed spaces, of which the last is the burn", () => {
  const [track] = practice("a").cover;
  expect([track.length, track.indexOf("burn")]).toEqual([8, 7]);
  expect(new Set(["a", "b", "c"].map((seed) => practice(seed).cover[0].join())).size).toBeGreaterThan(1);
});

test("P13 a turn starts with a loss of cover for each symbol, unless there is a safehouse", () => {
  watched(2, { cover: TRACK }).do("end-turn").expect({ "seats.1.cover.length": 2, actionsLeft: 4 });
  watched(2, { cover: TRACK }, { safehouses: ["moscow"] })
    .do("end-turn")
    .expect({ "seats.1.cover.length": 4 });
});

test("R44 a window opens before surveillance only if it would cost cover", () => {
  const seat = { cover: TRACK, hand: ["sleeper-train"] };
  const toNextTurn = (symbols: number) =>
    watched(symbols, seat, { windows: "manual" }).do("end-turn").do("continue").do("continue");
  toNextTurn(0).expect({ waitingFor: null, active: 1 });
  toNextTurn(1)
    .expect({ "waitingFor.window": "before-surveillance" })
    .do("play", { event: "sleeper-train", pawn: 1, to: "lima" })
    .expect({ "seats.1.cover.length": 4, waitingFor: null });
});

test("P14 each space is resolved before the next is revealed, and no event comes between", () => {
  watched(3, { cover: ["discard", "liability", "blank", "burn"], hand: ["bank-holiday"] })
    .do("end-turn")
    .expect({
      waitingFor: { kind: "discard", seat: 1 },
      "seats.1.cover.length": 3,
      "seats.1.liabilityCount": 0,
    })
    .refuses("no-events-now", "play", { event: "bank-holiday" })
    .do("discard", { card: "bank-holiday" })
    .expect({ waitingFor: null, "seats.1.cover": ["burn"], "seats.1.liabilityCount": 1 })
    .refuses("nothing-to-undo", "undo");
});

test("P14 a discard space does nothing to an empty hand", () => {
  watched(1, { cover: ["discard", "burn"] })
    .do("end-turn")
    .expect({ waitingFor: null, "seats.1.cover": ["burn"] });
});

test("P14 a liability is picked by its player, and applies at once", () => {
  const game = watched(1, { cover: ["liability", "burn"], hand: ["moscow"] });
  game.state.modules = [];
  game.do("end-turn").refuses("no-such-option", "pick-liability", { liability: "forger" });
  game.do("pick-liability", { liability: "seasick" }).refuses("liability", "stow-away", { to: "lima" });
  expect(game.view(0).identities[1].alias.liabilities).toEqual(["seasick"]);
});

test("P15 a burn costs the hand and the actions, and the turn still has its draw", () => {
  watched(3, { cover: ["burn"], hand: ["lima", "cairo"] })
    .do("end-turn")
    .expect({
      "seats.1.city": "washington",
      playerDiscard: ["lima", "cairo"],
      actionsLeft: 0,
      active: 1,
      "seats.1.cover": [],
    })
    .refuses("no-actions", "drive", { to: "gander" })
    .do("end-turn")
    .expect({ "seats.1.hand": ["djakarta", "manila"], "threatDiscard.length": 4 });
});

test("P15 a burned seat has no ability until its next turn", () => {
  const game = watched(1, { character: "registrar", cover: ["burn"] }).do("end-turn");
  expect(game.do("end-turn").state.seats[1].traits).toEqual([]);
  expect(game.do("end-turn").state.seats[1].traits).toEqual(["registrar"]);
  game.expect({ actionsLeft: 4 });
});

test("P16 a temporary alias discards a card for each cover, while it has any", () => {
  watched(3, { hand: ["lima", "cairo"] })
    .do("end-turn")
    .do("discard", { card: "lima" })
    .expect({ "waitingFor.kind": "discard" })
    .do("discard", { card: "cairo" })
    .expect({ waitingFor: null, "seats.1.city": "moscow", actionsLeft: 4 });
});
