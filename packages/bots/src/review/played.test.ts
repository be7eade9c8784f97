import { SERVER } from "@feverline/rules/engine/vocabulary";
import { describe, expect, test } from "vitest";
import { position } from "../testing/positions.ts";
import { RecordedGame } from "./testing/games.ts";

const END_TURN = { do: "end-turn" };
const drive = (to) => ({ do: "drive", to });

function game(seats, fields = {}) {
  const { state } = position({ seats, ...fields });
  for (const player of state.players) Object.assign(player, { windows: "never", standingConsent: false });
  return new RecordedGame(state);
}

function play(recorded, ...moves) {
  for (const [seat, command] of moves) recorded.send(seat, command);
  return recorded.turns();
}

const commandsOf = ({ stretches }) => stretches.map(({ moves }) => moves.map(({ command }) => command));
const PAIR = [{ hand: ["atlanta"] }, { hand: ["medevac", "lisbon"] }];

test("what was undone is not judged, nor is a preference a move", () => {
  const [turn] = play(
    game(PAIR),
    [0, drive("halifax")],
    [0, { do: "undo" }],
    [1, { do: "prefer", windows: "never" }],
    [0, { do: "charter-flight", to: "kyiv" }],
    [0, END_TURN],
  );
  expect(commandsOf(turn)).toEqual([[{ do: "charter-flight", to: "kyiv" }]]);
  expect(turn.stretches[0].to.view.seats[0].city).toBe("kyiv");
});

test("a proposal is a move once it is agreed to, and an event played out of turn is its player's", () => {
  const give = { do: "give", card: "atlanta", with: 1 };
  const lift = { do: "play", event: "medevac", pawn: 1, to: "kyiv" };
  const moves = [
    [0, give],
    [1, { do: "refuse" }],
    [0, give],
    [1, { do: "agree" }],
    [1, lift],
    [0, END_TURN],
  ];
  const [turn] = play(game(PAIR), ...moves);
  expect(turn.stretches.map((stretch) => stretch.moves)).toEqual([
    [
      { seat: 0, command: give },
      { seat: 1, command: lift },
    ],
  ]);
});

test("moves made before a card was shown are judged without it, and later ones with it", () => {
  const [turn] = play(
    game(PAIR, { hands: "private" }),
    [0, drive("halifax")],
    [1, { do: "show", cards: ["lisbon"] }],
    [0, drive("atlanta")],
    [0, END_TURN],
  );
  expect(commandsOf(turn)).toEqual([[drive("halifax")], [drive("atlanta")]]);
  const seen = turn.stretches.map(({ from, to }) => [from.view.seats[1].hand, to.view.seats[1].hand]);
  expect(seen).toEqual([
    [[], []],
    [["lisbon"], ["lisbon"]],
  ]);
});

test("what Early Warning turns up is no part of any choice", () => {
  const recorded = game([{ hand: ["early-warning"] }, {}]);
  play(recorded, [0, drive("halifax")], [0, { do: "play", event: "early-warning" }]);
  const [turn] = play(recorded, [0, { do: "arrange", cards: recorded.state.prompt.cards }], [0, END_TURN]);
  expect(commandsOf(turn)).toEqual([[drive("halifax")], []]);
  for (const { from, to } of turn.stretches)
    expect(to.view.infectionLayers).toEqual(from.view.infectionLayers);
});

test("someone who runs two seats is judged by both hands", () => {
  const recorded = game(PAIR, { hands: "private" });
  const person = recorded.state.players[0].person;
  recorded.send(SERVER, { do: "staff", seat: 1, person, bot: false, host: true });
  const turns = play(recorded, [0, END_TURN], [1, END_TURN]);
  expect(turns[1].start.view.seats[0].hand).toContain("atlanta");
});

test("a turn that was conceded part of the way through is not judged", () => {
  const turns = play(game(PAIR), [0, drive("halifax")], [SERVER, { do: "concede" }]);
  expect(turns).toMatchObject([{ stretches: [], end: undefined }]);
});

describe("the last call for events", () => {
  const CLOSE = [SERVER, { do: "close-window" }];

  function stopping(own, fields = {}) {
    const recorded = game([{ hand: own }, { hand: ["curfew", "lisbon"] }], fields);
    for (const seat of [0, 1]) recorded.send(seat, { do: "prefer", windows: "always" });
    recorded.send(0, END_TURN);
    return recorded;
  }

  test("is the window before the infect step and no later one, and each holder sees only their own hand", () => {
    const [{ lastCall }] = play(stopping(["medevac"], { hands: "private" }), CLOSE, CLOSE);
    expect(lastCall.stateId).toBe(3);
    expect(lastCall.holders.map(({ seat, view }) => view.seats[1 - seat].hand)).toEqual([[], []]);
  });

  test("is not held against a seat that plays between two infection cards", () => {
    const [{ lastCall }] = play(stopping(["medevac"]), CLOSE, [1, { do: "play", event: "curfew" }]);
    expect(lastCall.holders.map(({ seat }) => seat)).toEqual([0]);
  });

  test("is not a window that was undone", () => {
    const hand = ["prefab-lab", "dublin", "naples", "kyiv", "tbilisi", "atlanta"];
    const lab = [0, { do: "play", event: "prefab-lab", city: "kyiv" }];
    const moves = [lab, [0, { do: "undo" }], [0, { do: "discard", card: "kyiv" }], CLOSE];
    expect(play(stopping(hand), ...moves)[0].lastCall.stateId).toBe(6);
  });

  test.each([
    ["the game ends first", [SERVER, { do: "concede" }]],
    ["the step is skipped", [1, { do: "play", event: "curfew" }]],
  ])("does not come if %s", (_why, move) => {
    expect(play(stopping([]), move)[0].lastCall).toBeUndefined();
  });
});

test("the cards let go at the hand limit are judged together", () => {
  const hand = ["dublin", "lisbon", "naples", "kyiv", "tbilisi", "atlanta", "halifax"];
  const discard = (card) => [0, { do: "discard", card }];
  const moves = [[0, END_TURN], discard("suva"), discard("perth")];
  const [turn] = play(game([{ hand }, {}]), ...moves);
  expect(turn.discarding).toMatchObject({ stateId: 1, cards: ["suva", "perth"] });
});

test("a card let go at the hand limit is judged though an event meets the rest", () => {
  const hand = ["dublin", "lisbon", "naples", "kyiv", "tbilisi", "atlanta", "medevac"];
  const lift = [0, { do: "play", event: "medevac", pawn: 0, to: "kyiv" }];
  const [turn] = play(game([{ hand }, {}]), [0, END_TURN], [0, { do: "discard", card: "kyiv" }], lift);
  expect(turn.discarding).toMatchObject({ stateId: 1, cards: ["kyiv"] });
});
