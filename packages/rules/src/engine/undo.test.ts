import { expect, test } from "vitest";
import { rapidResponse } from "../rapid-response/game.ts";
import { QUIET_INFECTIONS, RIME, table } from "../testing/rapid-response.ts";

const give = { card: "atlanta", with: 1 };
const halifax = { to: "halifax" };

test("R47: the active player undoes commands one by one, back to the start of the action phase", () => {
  const game = table({
    seats: [{ hand: ["kyiv", "curfew"] }, {}],
    cases: { kyiv: { rime: 1 } },
    cures: { rime: "cured" },
  });
  const start = structuredClone(game.state);
  game
    .do("direct-flight", { to: "kyiv" })
    .do("play", { event: "curfew" })
    .do("treat", { strain: "rime" })
    .refuses("not-your-turn", "undo", { seat: 1 })
    .do("undo")
    .expect({ "cures.rime": "cured", "cases.kyiv.rime": 1, "seats.0.hand": [], actionsLeft: 3 })
    .do("undo")
    .do("undo")
    .refuses("nothing-to-undo", "undo");
  expect(game.state).toEqual(start);
});

test("R47: nothing is undone across a draw, nor the discard that the draw forced", () => {
  table({ seats: [{ hand: RIME.slice(0, 7) }, {}] })
    .do("drive", halifax)
    .do("end-turn")
    .refuses("nothing-to-undo", "undo")
    .do("discard", { card: "kyiv" })
    .refuses("nothing-to-undo", "undo")
    .do("discard", { card: "dublin" })
    .refuses("nothing-to-undo", "undo");
});

test("R47: nothing is undone across a look, or the arrangement after it", () => {
  table({ seats: [{ hand: ["early-warning"] }, {}] })
    .do("drive", halifax)
    .do("play", { event: "early-warning" })
    .refuses("nothing-to-undo", "undo")
    .do("arrange", { cards: QUIET_INFECTIONS })
    .refuses("nothing-to-undo", "undo");
});

test("R47: another seat's event stops undo, and their refused proposal does not", () => {
  table({ seats: [{}, { hand: ["medevac"] }] })
    .do("drive", halifax)
    .send(1, "play", { event: "medevac", pawn: 0, to: "kyiv" })
    .send(0, "refuse")
    .do("undo")
    .do("drive", halifax)
    .do("play", { seat: 1, event: "medevac", pawn: 0, to: "kyiv" })
    .do("drive", { to: "naples" })
    .do("undo")
    .refuses("nothing-to-undo", "undo")
    .expect({ "seats.0.city": "kyiv" });
});

test("R47: a card passed from a private hand cannot be taken back", () => {
  table({ hands: "private", seats: [{ hand: ["atlanta"] }, {}] })
    .do("give", give)
    .refuses("nothing-to-undo", "undo");
});

test("R47: a consent and a forced discard are undone with the command that caused them", () => {
  const before = {
    "seats.0.hand": ["atlanta"],
    "seats.1.hand": RIME.slice(0, 7),
    playerDiscard: [],
    actionsLeft: 4,
    waitingFor: null,
  };
  table({ seats: [{ hand: ["atlanta"] }, { hand: RIME.slice(0, 7) }] })
    .do("give", give)
    .do("undo")
    .expect(before)
    .do("give", give)
    .do("discard", { seat: 1, card: "kyiv" })
    .do("undo")
    .expect(before)
    .refuses("nothing-to-undo", "undo");
});

test("R47: undoing an event played at the hand limit asks for the discard again", () => {
  table({ seats: [{ hand: [...RIME.slice(0, 6), "medevac"] }, { hand: ["atlanta"] }] })
    .do("take", give)
    .do("play", { event: "medevac", pawn: 1, to: "suva" })
    .do("undo")
    .expect({ waitingFor: { kind: "discard", seat: 0 }, "seats.1.city": "atlanta" })
    .do("undo")
    .expect({ waitingFor: null, "seats.1.hand": ["atlanta"], actionsLeft: 4 });
});

test("R47: an undo that lets the game run on to a reveal leaves nothing more to undo", () => {
  table({ windows: "manual", seats: [{ hand: ["prefab-lab", "medevac", "curfew"] }, {}] })
    .do("end-turn")
    .do("play", { event: "prefab-lab", city: "kyiv" })
    .do("play", { event: "medevac", pawn: 0, to: "kyiv" })
    .send(0, "prefer", { windows: "never" })
    .do("undo")
    .expect({ active: 1, labs: ["atlanta", "kyiv"] })
    .refuses("nothing-to-undo", "undo");
});

test("R47: preferences and shown cards are not undone", () => {
  const game = table({ hands: "private", seats: [{ hand: ["kyiv"] }, {}] })
    .do("drive", halifax)
    .send(1, "prefer", { standingConsent: true })
    .send(0, "show", { cards: ["kyiv"] })
    .do("undo");
  expect(game.view(1)).toMatchObject({
    seats: [{ city: "atlanta", hand: ["kyiv"] }, {}],
    players: [{}, { standingConsent: true }],
  });
});

test("R47: a route of two legs is undone at once, and the move before it is not", () => {
  table({ seats: [{ hand: ["halifax"] }, {}], cases: { atlanta: { rime: 2 } } })
    .do("treat", { strain: "rime" })
    .do("drive", halifax)
    .refuses("bad-argument", "charter-flight", { to: "suva", onward: "yes" })
    .refuses("extra-argument", "end-turn", { onward: true })
    .do("charter-flight", { to: "suva", onward: true })
    .do("undo")
    .expect({ "seats.0.city": "atlanta", "seats.0.hand": ["halifax"], actionsLeft: 3 })
    .do("undo")
    .expect({ actionsLeft: 4 });
});

test("R47: a refused undo says what it cannot go back past, until the next turn", () => {
  const game = table({ hands: "private", seats: [{ hand: ["atlanta"] }, { hand: ["curfew"] }] });
  const why = () =>
    rapidResponse.check(game.view(game.state.active), game.state.active, { do: "undo" }).message;
  game.do("give", give).do("drive", halifax).do("undo");
  expect(why()).toMatch(/passed from a private hand/);
  game.do("play", { seat: 1, event: "curfew" });
  expect(why()).toMatch(/out of turn/);
  game.do("end-turn");
  expect(why()).toBe("There is nothing that can be undone.");
});
