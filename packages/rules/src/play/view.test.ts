import { expect, test } from "vitest";
import { table } from "../testing/rapid-response.ts";

const seats = [{ hand: ["kyiv"] }, { hand: ["dublin", "lisbon"] }];

test("R10: a private hand shows only its size; deck sizes and discards are public", () => {
  const game = table({ hands: "private", seats, playerDiscard: ["accra"], infectionDiscard: ["luanda"] });
  expect(game.view(0)).toMatchObject({
    seats: [{ hand: ["kyiv"] }, { hand: [], handSize: 2 }],
    playerDeckSize: 6,
    infectionDeckSize: 6,
    playerDiscard: ["accra"],
    infectionDiscard: ["luanda"],
  });
  expect(table({ seats }).view(0).seats[1].hand).toEqual(["dublin", "lisbon"]);
});

test("R10: others are told how many cards a private hand drew, and not which", () => {
  const game = table({ hands: "private", playerDeck: ["kyiv", "accra"] }).do("end-turn");
  expect(game.events("cards-drawn", 0)).toMatchObject([{ cards: ["kyiv", "accra"] }]);
  for (const other of [1, "spectator"] as const) {
    expect(game.events("cards-drawn", other)).toMatchObject([{ count: 2 }]);
    expect(JSON.stringify(game.report(other))).not.toMatch(/kyiv|accra/);
  }
});

test("R48: a player may show their own cards, on anyone's turn", () => {
  const game = table({ hands: "private", seats })
    .refuses("card-not-held", "show", { cards: ["dublin"] })
    .send(1, "show", { cards: ["lisbon"] });
  expect(game.view(0).seats[1]).toMatchObject({ hand: ["lisbon"], handSize: 2 });
  game.expect({ actionsLeft: 4 });
});

test("R48: spectators see the hands only while every player agrees, and players see no more for it", () => {
  const game = table({ hands: "private", seats }).send(0, "prefer", { showSpectators: true });
  const seen = () => game.view("spectator").seats.flatMap(({ hand }) => hand);
  expect(seen()).toEqual([]);
  game.send(1, "prefer", { showSpectators: true });
  expect(seen()).toEqual(["kyiv", "dublin", "lisbon"]);
  expect(game.view(0).seats[1].hand).toEqual([]);
  game.send(0, "prefer", { showSpectators: false });
  expect(seen()).toEqual([]);
});

test("R48: a shown card goes to the seats alone, until every player lets spectators see the hands", () => {
  const game = table({ hands: "private", seats }).send(1, "show", { cards: ["lisbon"] });
  expect(game.events("cards-shown", 0)).toMatchObject([{ seat: 1, cards: ["lisbon"] }]);
  expect(game.events("cards-shown", "spectator")).toEqual([]);
  expect(JSON.stringify(game.report("spectator"))).not.toMatch(/lisbon/);
  game.send(0, "prefer", { showSpectators: true }).send(1, "prefer", { showSpectators: true });
  expect(game.send(0, "show", { cards: ["kyiv"] }).events("cards-shown", "spectator")).toHaveLength(1);
});

test("R48: a card that was passed face up stays in a spectator's sight", () => {
  const game = table({ hands: "private", seats: [{ hand: ["atlanta", "kyiv"] }, {}] })
    .do("show", { cards: ["kyiv"] })
    .do("give", { card: "atlanta", with: 1 });
  expect(game.view("spectator")).toMatchObject({
    seats: [{ hand: [] }, { hand: ["atlanta"] }],
    shown: ["atlanta"],
  });
});

test("R48: a game stored before face-up cards were listed shows a spectator none of its shown cards", () => {
  const game = table({ hands: "private", seats }).send(1, "show", { cards: ["lisbon"] });
  delete game.state.faceUp;
  expect(JSON.stringify(game.view("spectator"))).not.toMatch(/lisbon/);
  expect(game.view(0).seats[1].hand).toEqual(["lisbon"]);
});
