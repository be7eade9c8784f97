import { expect, test } from "vitest";
import { SERVER } from "../engine/vocabulary.ts";
import { RIME, table } from "../testing/rapid-response.ts";

const seats = [{ hand: ["atlanta"] }, {}, { hand: ["curfew"] }];
const give = { card: "atlanta", with: 1 };
const take = { card: "atlanta", with: 1 };

test("R46: only the seat that is asked answers, and a refusal or withdrawal costs nothing", () => {
  table({ seats })
    .send(0, "give", give)
    .refuses("not-asked", "agree")
    .refuses("not-asked", "agree", { seat: 2 })
    .refuses("no-proposal", "withdraw", { seat: 1 })
    .refuses("waiting", "drive", { to: "halifax" })
    .send(1, "refuse")
    .send(0, "give", give)
    .send(0, "withdraw")
    .expect({ "seats.0.hand": ["atlanta"], actionsLeft: 4, waitingFor: null })
    .refuses("nothing-to-undo", "undo");
});

test("R46: consent is for one exact proposal", () => {
  const game = table({ seats: [{ character: "controller" }, {}] }).send(0, "drive", {
    pawn: 1,
    to: "halifax",
  });
  const prompt = game.state.prompt?.id;
  game
    .send(0, "withdraw")
    .send(0, "drive", { pawn: 1, to: "winnipeg" })
    .refuses("stale-prompt", "agree", { seat: 1, prompt })
    .send(1, "agree")
    .send(0, "drive", { pawn: 1, to: "halifax" })
    .expect({ "seats.1.city": "winnipeg", "waitingFor.kind": "consent" });
});

test("R44, R46: an event played meanwhile ends the proposal", () => {
  table({ seats })
    .send(0, "give", give)
    .send(2, "play", { event: "curfew" })
    .refuses("not-asked", "agree", { seat: 1 })
    .expect({ actionsLeft: 4 });
});

test.each([
  ["an event", 2, "play", { event: "curfew" }],
  ["an event that is itself proposed", 2, "play", { event: "medevac", pawn: 1, to: "kyiv" }],
  ["a concession", SERVER, "concede", {}],
])("R46: the table is told first when a proposal is ended by %s", (_cause, seat, name, args) => {
  const game = table({ seats: seats.with(2, { hand: ["curfew", "medevac"] }) })
    .send(0, "give", give)
    .send(seat, name, args);
  const ended = { type: "proposal-settled", by: 0, seat: 1, answer: "interrupted" };
  expect(game.report("spectator").events[1]).toEqual(ended);
  expect(game.events("proposal-settled")).toEqual([ended]);
});

test("R46: an event that is agreed to settles its own proposal once", () => {
  const game = table({ seats: [{ hand: ["medevac"] }, {}] }).do("play", {
    event: "medevac",
    pawn: 1,
    to: "kyiv",
  });
  expect(game.events("proposal-settled")).toMatchObject([{ answer: "agreed" }]);
});

test("R46: a proposal refused in a window or at the hand limit returns to it", () => {
  const medevac = { event: "medevac", pawn: 0, to: "kyiv" };
  table({ windows: "manual", seats: [{ hand: RIME.slice(0, 6) }, { hand: ["medevac"] }] })
    .do("end-turn")
    .send(1, "play", medevac)
    .send(0, "refuse")
    .do("discard", { card: "kyiv" })
    .send(1, "play", medevac)
    .send(1, "withdraw")
    .expect({ "waitingFor.window": "before-infection", infectionDiscard: [] });
});

test("R46: standing consent, or one person running both seats, needs no answer", () => {
  table({ seats })
    .send(1, "prefer", { standingConsent: true })
    .send(0, "give", give)
    .expect({ "seats.1.hand": ["atlanta"] });
  const game = table({ seats });
  game.state.players[1].person = 0;
  game.send(0, "give", give).expect({ "seats.1.hand": ["atlanta"] });
});

test("R46: a request to a private hand looks the same whether or not the card is there", () => {
  const [holds, lacks] = ["atlanta", "kyiv"].map((card) =>
    table({ hands: "private", seats: [{}, { hand: [card] }] }).send(1, "prefer", { standingConsent: true }),
  );
  expect(holds.offers(0)).toEqual(lacks.offers(0));
  expect(holds.send(0, "take", take).report(0)).toEqual(lacks.send(0, "take", take).report(0));
  expect(lacks.offers(1)).toEqual([{ do: "refuse" }]);
  lacks
    .refuses("cannot-fill", "agree", { seat: 1 })
    .refuses("cannot-fill", "agree", { seat: 1, card: "kyiv" });
  expect(holds.send(1, "refuse").report(0)).toEqual(lacks.send(1, "refuse").report(0));
});

test("R46: the owner of a private hand fills a request with a card", () => {
  table({ hands: "private", seats: [{}, { character: "courier", hand: ["kyiv", "accra", "curfew"] }] })
    .send(0, "take", { with: 1 })
    .refuses("cannot-fill", "agree", { seat: 1, card: "curfew" })
    .send(1, "agree", { card: "accra" })
    .expect({ "seats.0.hand": ["accra"], actionsLeft: 3 });
});
