import { clone } from "@feverline/rules/engine/clone";
import { seedRng, shuffle } from "@feverline/rules/engine/random";
import { world } from "@feverline/rules/map/world";
import { strainOf } from "@feverline/rules/outbreak/strains";
import { rapidResponse } from "@feverline/rules/rapid-response/game";
import { describe, expect, test } from "vitest";
import { bestTurn } from "../expert/assess.ts";
import { botRunners } from "../simulation/play-out.ts";
import { RIME } from "../testing/positions.ts";
import { reviewOf } from "./review.ts";
import { RecordedGame } from "./testing/games.ts";
import { NOISE, weighTurn } from "./weigh.ts";

const CONCEDED = { outcome: "lost", reason: "conceded" };
const LOST = { outcome: "lost", reason: "outbreaks" };
const WON = { outcome: "won", reason: "cures" };

function dealt(hands) {
  const options = { epidemics: 5, hands };
  return new RecordedGame(rapidResponse.setup({ seed: "review", runners: botRunners(2), options }).state);
}

const review = (game) => reviewOf(game.turns().map(weighTurn), game.state.result ?? CONCEDED);
const costOf = ({ played, better }) => better.chance - played.chance;

test("a blunder planted in a game is its turning point, and the game without it has none of that size", () => {
  const sound = dealt("open").playUntil("quick", 12);
  const cure = sound.history.find(({ command }) => command?.do === "cure");
  const { turn, active } = cure.state;
  // The turn that found the first cure goes on flights instead, which throw its cards away.
  const spoilt = dealt("open").playUntil("quick", turn);
  for (const to of cure.command.cards) {
    const flight = { do: "direct-flight", to };
    const view = rapidResponse.view(spoilt.state, { seats: [active] });
    if (!rapidResponse.check(view, active, flight)) spoilt.send(active, flight);
  }
  spoilt.playUntil("quick", turn + 3);

  const { turningPoints, turns } = review(spoilt);
  const [blunder] = turningPoints.toSorted((a, b) => costOf(b) - costOf(a));
  expect(blunder).toMatchObject({ turn, seat: active, kind: "actions" });
  expect(costOf(blunder)).toBeGreaterThan(2 * NOISE);
  expect(turns[turn - 1].choices).toBeCloseTo(-costOf(blunder));
  expect(Math.min(...review(sound).turns.map(({ choices }) => choices))).toBeGreaterThan(
    -costOf(blunder) / 2,
  );

  const again = new RecordedGame(spoilt.history[blunder.stateID].state);
  for (const command of blunder.better.commands) again.send(active, command);
  expect(review(again).turns[0].choices).toBeGreaterThan(-NOISE);
});

test("a review does not depend on the decks, nor on a hand that the player could not see", () => {
  const game = dealt("private").playUntil("quick", 6);
  const other = Object.assign(new RecordedGame(game.state), { history: clone(game.history) });
  const rng = seedRng("another world");
  let swaps = 0;
  for (const { state } of other.history) {
    const unseen = state.seats[1 - state.active].hand;
    for (const [place, card] of unseen.entries()) {
      const depth = state.playerDeck.findLastIndex((each) => each !== "epidemic") - place;
      if (state.shown.includes(card) || state.playerDeck[depth] === "epidemic") continue;
      [unseen[place], state.playerDeck[depth]] = [state.playerDeck[depth], card];
      swaps += 1;
    }
    shuffle(rng, state.playerDeck);
    shuffle(rng, state.infectionDeck);
    state.rng = seedRng("another future");
  }
  expect(swaps).toBeGreaterThan(0);
  expect(other.history[0].state.infectionDeck).not.toEqual(game.history[0].state.infectionDeck);
  expect(review(other)).toEqual(review(game));
});

/** The first turn of a game, with the active seat's hand, the other's, and the first draw as given. */
function stacked(hands, own, other, drawn = []) {
  const { state } = dealt(hands);
  const isEpidemic = (card) => card === "epidemic";
  const isFree = (card) => !isEpidemic(card) && ![...own, ...other, ...drawn].includes(card);
  const rest = [...state.seats.flatMap((seat) => seat.hand), ...state.playerDeck].filter(isFree);
  const below = state.playerDeck.slice(drawn.length).map((card) => (isEpidemic(card) ? card : rest.pop()));
  state.playerDeck = [...drawn, ...below];
  state.playerDiscard = rest;
  state.seats[state.active].hand = own;
  state.seats[1 - state.active].hand = other;
  return state;
}

test("breaking up a cure at the hand limit costs more than the noise, and letting spare cards go does not", () => {
  function lettingGo(...cards) {
    const state = stacked("open", [...RIME, "suva", "accra"], ["cebu"], ["perth", "dakar"]);
    const game = new RecordedGame({ ...state, outbreaks: 4 });
    const { active } = game.state;
    game.send(active, { do: "end-turn" });
    for (const card of cards) game.send(active, { do: "discard", card });
    return weighTurn(game.turns()[0]).comparisons.find(({ kind }) => kind === "discard");
  }
  expect(costOf(lettingGo(RIME[0], RIME[1]))).toBeGreaterThan(NOISE);
  expect(costOf(lettingGo("suva", "accra"))).toBeLessThan(NOISE);
});

test("a trip to ask for an unseen card is credited with the card, up to what the best turn was worth", () => {
  const [wanted, ...others] = RIME.slice(0, 4);
  const state = stacked("private", ["atlanta", ...others], [wanted, "suva", "cebu"]);
  const [seat, other] = [state.active, 1 - state.active];
  state.seats[other].city = wanted;
  const game = new RecordedGame(state);
  for (const to of ["halifax", "atlanta"]) game.send(seat, { do: "drive", to });
  game.send(seat, { do: "charter-flight", to: wanted });
  game.send(seat, { do: "take", card: wanted, with: other });
  game.send(other, { do: "agree" });
  game.send(seat, { do: "end-turn" });

  const [turn] = game.turns();
  const [{ played, better }] = weighTurn(turn).comparisons;
  expect(played.chance).toBeGreaterThan(bestTurn(turn.stretches[0].to.view).chance);
  expect(played.chance).toBeLessThanOrEqual(better.chance);
});

describe("with the last outbreak on top of the infection deck", () => {
  const CURFEW = { do: "play", event: "curfew" };
  const [END_TURN, PASS] = [{ do: "end-turn" }, { do: "continue" }];
  const FULL_HAND = ["curfew", "suva", "accra", "cebu", "luanda", "recife"];
  const discard = (card) => ({ do: "discard", card });

  /** The other seat has the last cure to hand in. No epidemic can come on this turn, and a move is `[seat, command]`. */
  function cornered(
    { own = [], other = [], windows = ["key", "key"], city = "kathmandu", hands = "open" },
    ...moves
  ) {
    const state = stacked(hands, own, [...RIME, ...other], ["perth", "dakar"]);
    const seats = [state.active, 1 - state.active];
    const strain = strainOf(world, city);
    state.supply[strain] -= 3 - (state.cases[city]?.[strain] ?? 0);
    state.cases[city] = { [strain]: 3 };
    const rest = state.infectionDeck.filter((card) => card !== city);
    state.infectionDeck = [city, ...rest];
    state.infectionDiscard = state.infectionDiscard.filter((card) => card !== city);
    state.infectionLayers = [[city], rest].map((cards) => ({ size: cards.length, cards: cards.toSorted() }));
    state.piles = [
      { size: 2, armed: false },
      { size: state.piles[0].size - 2, armed: true },
      ...state.piles.slice(1),
    ];
    Object.assign(state, { outbreaks: 7, actionsLeft: 2 });
    Object.assign(state.cures, { ember: "cured", ochre: "cured", sloe: "cured" });
    for (const [place, seat] of seats.entries()) state.players[seat].windows = windows[place];
    const game = new RecordedGame(state);
    for (const [place, command] of moves) game.send(seats[place], command);
    return { ...review(game), seats, result: game.state.result };
  }

  test.each([
    ["through a window", 1, { other: ["curfew"], windows: ["key", "always"] }, [[1, PASS]]],
    ["at the end of the turn", 0, { own: ["curfew"] }, []],
    ["at the end of another's turn", 1, { other: ["curfew"] }, []],
    ["at the hand limit", 0, { own: FULL_HAND }, [[0, discard("suva")]]],
    [
      "through another's window",
      0,
      { own: ["curfew"], other: ["prefab-lab"], windows: ["key", "always"] },
      [[1, PASS]],
    ],
  ])("an event that was kept %s is its holder's choice, and not bad luck", (_when, holder, hands, moves) => {
    const { result, turningPoints, verdict, seats } = cornered(hands, [0, END_TURN], ...moves);
    expect(result).toMatchObject(LOST);
    expect(turningPoints).toMatchObject([
      { kind: "event", seat: seats[holder], better: { commands: [CURFEW] } },
    ]);
    expect(costOf(turningPoints[0])).toBeGreaterThan(0.5);
    expect(verdict).toBe("winnable");
  });

  test("to let the event go at the hand limit is a choice too", () => {
    const { turningPoints } = cornered({ own: FULL_HAND }, [0, END_TURN], [0, discard("curfew")]);
    expect(turningPoints).toMatchObject([{ kind: "discard", played: { chance: 0 } }]);
  });

  test("an event in a private hand is judged by its holder's view", () => {
    const hands = { own: FULL_HAND.with(0, "manaus"), other: ["curfew"], hands: "private" };
    const { turningPoints, seats } = cornered(hands, [0, END_TURN], [0, discard("suva")]);
    expect(turningPoints).toMatchObject([{ kind: "event", seat: seats[1], played: { chance: 0 } }]);
  });

  test("a turn that leaves the city to another seat's event is not taken for a lost game", () => {
    const hands = { other: ["curfew"], windows: ["key", "always"], city: "halifax" };
    const { turns, turningPoints } = cornered(hands, [0, END_TURN], [1, CURFEW]);
    expect(turns[0].chance + turns[0].choices).toBeGreaterThan(0.5);
    expect(turningPoints.map(({ kind }) => kind)).not.toContain("event");
  });
});

describe("the verdict", () => {
  /** Each turn is its chance, and what its choices cost. */
  function verdict(result, ...turns) {
    const weighed = turns.map(([chance, cost, kind = "actions"], index) => ({
      turn: index + 1,
      chance,
      bots: [],
      isWon: result === WON && index === turns.length - 1,
      comparisons: [{ kind, played: { chance: chance - cost }, better: { chance } }],
    }));
    return reviewOf(weighed, result);
  }

  test.each([
    [
      "unlucky",
      LOST,
      [
        [0.7, 0.04],
        [0.6, 0.02],
        [0.3, 0],
      ],
    ],
    ["drifted", LOST, Array(8).fill([0.5, 0.9 * NOISE])],
    ["winnable", LOST, [[1, 0.01, "win"]]],
    ["unlucky", LOST, Array(20).fill([0.5, 0.5 * NOISE])],
    [
      "long-odds",
      LOST,
      [
        [0.1, 0.04],
        [0.05, 0],
      ],
    ],
    [
      "mostly-unlucky",
      LOST,
      [
        [0.7, 0.1],
        [0.6, 0],
      ],
    ],
    [
      "winnable",
      LOST,
      [
        [0.7, 0.5],
        [0.2, 0],
      ],
    ],
    [
      "won-well",
      WON,
      [
        [0.7, 0.04],
        [1, 0],
      ],
    ],
    [
      "won-anyway",
      WON,
      [
        [0.7, 0.2],
        [1, 0],
      ],
    ],
    [
      "conceded",
      CONCEDED,
      [
        [0.7, 0.2],
        [0.5, 0],
      ],
    ],
  ])("can be %s, and choices and luck account for the whole way to the result", (expected, result, turns) => {
    const reviewed = verdict(result, ...turns);
    expect(reviewed.verdict).toBe(expected);
    const end = reviewed.turns.reduce((chance, { choices, luck }) => chance + choices + luck, turns[0][0]);
    expect(end).toBeCloseTo(result === CONCEDED ? 0.5 : Number(result === WON));
  });

  test("names the three costliest turns in order, and none within the noise", () => {
    const turnsOf = (...costs) =>
      verdict(LOST, ...costs.map((cost) => [0.6, cost])).turningPoints.map(({ turn }) => turn);
    expect(turnsOf(0.1, 0.06, 0.3, 0.2)).toEqual([1, 3, 4]);
    expect(turnsOf(NOISE - 0.001, -0.2, NOISE + 0.001)).toEqual([3]);
  });

  const costing = (...costs) =>
    costs.map((cost) => ({
      kind: "actions",
      seat: 0,
      played: { chance: 0.6 - cost },
      better: { chance: 0.6 },
    }));

  test("takes a turn for a turning point if its parts together are beyond the noise", () => {
    const turn = { turn: 1, chance: 0.6, bots: [], comparisons: costing(0.8 * NOISE, 0.8 * NOISE) };
    expect(reviewOf([turn], LOST).turningPoints).toHaveLength(1);
  });

  test("does not charge one danger to both the actions and a kept event", () => {
    const [actions, event] = costing(0.2, 0.1);
    const turn = { turn: 1, chance: 0.6, bots: [], comparisons: [actions, { ...event, kind: "event" }] };
    expect(reviewOf([turn], LOST).turns[0].choices).toBeCloseTo(-0.2);
  });

  test("does not let the bots' turns crowd out the people's", () => {
    const turns = [0.3, 0.2, 0.1, 0.4].map((cost, index) => ({
      turn: index + 1,
      chance: 0.6,
      bots: index === 2 ? [] : [0],
      comparisons: costing(cost),
    }));
    expect(reviewOf(turns, LOST).turningPoints.map(({ turn }) => turn)).toEqual([1, 3, 4]);
  });
});
