import { cloneState } from "@feverline/rules/engine/clone";
import { awaited } from "@feverline/rules/engine/game";
import { seedRng, shuffle } from "@feverline/rules/engine/random";
import { rapidResponse } from "@feverline/rules/rapid-response/game";
import { describe, expect, it } from "vitest";
import { decide, hint } from "./bot.ts";
import { playOut } from "./simulation/play-out.ts";
import { dealGame } from "./simulation/series.ts";
import { LEVELS } from "./strategy.ts";
import { playActions, position, RIME, situationAt, THREE_CURES } from "./testing/positions.ts";

const series = { bot: "quick", seed: "test", epidemics: 5, hands: "private" } as const;

/** Every so many positions of a game by `quick`. */
function positionsOf(index, every) {
  const positions = [];
  let count = 0;
  playOut(rapidResponse, dealGame(series, index), "quick", "test", (_seat, _command, { state }) => {
    if (!state.result && count++ % every === 0) positions.push(cloneState(state));
  });
  return positions;
}

function situationIn(state) {
  const seat = awaited(state)[0];
  return { view: rapidResponse.view(state, { seats: [seat] }), seat, events: [], seed: "test" };
}

/** Deals again all that the awaited seat cannot see: both decks, and the cards that others have not shown. */
function reordered(state, rng) {
  const twin = cloneState(state);
  const others = twin.seats.filter((_, seat) => seat !== awaited(state)[0]);
  const isHidden = (card) => !twin.shown.includes(card);
  const isMarker = (card) => card === "epidemic";
  const pool = [
    ...others.flatMap(({ hand }) => hand.filter(isHidden)),
    ...twin.playerDeck.filter((c) => !isMarker(c)),
  ];
  shuffle(rng, pool);
  for (const seat of others) seat.hand = seat.hand.map((card) => (isHidden(card) ? pool.pop() : card));
  twin.playerDeck = shuffle(rng, [...pool, ...twin.playerDeck.filter(isMarker)]);
  shuffle(rng, twin.infectionDeck);
  twin.rng = seedRng("another future");
  return twin;
}

describe("what a bot knows", () => {
  it.each(LEVELS)("%s makes the same choice however the hidden cards are ordered", (level) => {
    const rng = seedRng(level);
    const positions = positionsOf(1, level === "expert" ? 13 : 7);
    expect(positions.length).toBeGreaterThan(5);
    for (const state of positions) {
      const twin = reordered(state, rng);
      expect(twin.infectionDeck).not.toEqual(state.infectionDeck);
      expect(decide(level, situationIn(twin))).toEqual(decide(level, situationIn(state)));
    }
  });

  it("chooses alike from a view that was stored with its cases in another order, and changes nothing in it", () => {
    for (const state of positionsOf(0, 9)) {
      const situation = situationIn(state);
      const stored = structuredClone(situation);
      stored.view.cases = Object.fromEntries(Object.entries(stored.view.cases).reverse());
      expect(decide("quick", stored)).toEqual(decide("quick", situation));
      expect(stored).toEqual(situation);
    }
  });
});

describe("at the table", () => {
  const aboutToShare = {
    cures: THREE_CURES,
    labs: ["tbilisi"],
    seats: [
      { city: "tbilisi", hand: RIME.slice(0, 4) },
      { city: "tbilisi", hand: ["tbilisi"] },
    ],
  };

  it("does nothing for a seat that the table is not waiting for", () => {
    const situation = situationAt(position({}), 1);
    expect(decide("strong", situation)).toBeUndefined();
    expect(hint(situation)).toBeUndefined();
  });

  it.each(LEVELS)("%s answers a prompt of a kind that it has never heard of", (level) => {
    const at = position({});
    const answers = [{ do: "undo" }, { do: "sign", name: "x" }];
    at.state.prompt = { id: 1, kind: "petition", seats: [1] };
    const view = { ...position({}).view(1), prompt: at.state.prompt };
    const strategy = { plans: () => [], engine: { ...rapidResponse, legal: () => answers } };
    expect(decide(level, { view, seat: 1, events: [], seed: "" }, strategy)?.command).toEqual(answers[1]);
  });

  it("passes over a plan that the engine would refuse", () => {
    const plan = (to) => ({ commands: [{ do: "drive", to }], reason: to });
    const strategy = { engine: rapidResponse, plans: () => [plan("suva"), plan("halifax")] };
    expect(decide("quick", situationAt(position({})), strategy)?.intent).toBe("halifax");
  });

  it.each(["quick", "strong", "expert"])(
    "%s asks consent, and does not ask again in that turn if refused",
    (level) => {
      const at = position(aboutToShare);
      expect(decide(level, situationAt(at))?.command).toEqual({ do: "take", card: "tbilisi", with: 1 });
      at.send(0, "take", { card: "tbilisi", with: 1 }).send(1, "refuse");
      expect(playActions(at, level).map((command) => command.do)).not.toContain("take");
    },
  );

  it("asks again if an event interrupted its proposal", () => {
    const take = { card: "tbilisi", with: 1 };
    const at = position(aboutToShare);
    at.state.seats[1].hand.push("curfew");
    at.send(0, "take", take).send(1, "play", { event: "curfew" });
    expect(playActions(at, "quick")).toContainEqual({ do: "take", ...take });
  });

  it("hints a whole turn that can be played as given, with its reason", () => {
    const at = position({ cures: THREE_CURES, seats: [{ city: "lisbon", hand: RIME }, {}] });
    const plan = structuredClone(hint(situationAt(at)));
    expect(plan.reason).toBe("Curing Rime.");
    for (const { do: name, ...args } of plan.commands) at.send(0, name, args);
    expect(at.state.result).toEqual({ outcome: "won", reason: "cures" });
  });

  it("expert shows every card as soon as it has it, without waiting for its turn", () => {
    const at = position({ hands: "private", seats: [{}, { hand: ["kyiv", "curfew"] }] });
    expect(decide("expert", situationAt(at, 1))).toBeUndefined();
    at.state.players[1].bot = true;
    expect(decide("strong", situationAt(at, 1))).toBeUndefined();
    expect(decide("expert", situationAt(at, 1)).command).toEqual({ do: "show", cards: ["kyiv", "curfew"] });
    expect(
      decide("expert", situationAt(at.send(1, "show", { cards: ["kyiv", "curfew"] }), 1)),
    ).toBeUndefined();
  });

  it("shows the team its cards towards a cure when hands are private, and never hints that to a person", () => {
    const at = position({
      hands: "private",
      cures: THREE_CURES,
      seats: [{ hand: ["kyiv", "halifax", "curfew"] }, {}],
    });
    expect(hint(situationAt(at)).commands.map((command) => command.do)).not.toContain("show");
    at.state.players[0].bot = true;
    expect(decide("quick", situationAt(at)).command).toEqual({ do: "show", cards: ["kyiv"] });
  });
});
