import { expect, test } from "vitest";
import { RIME, table } from "../../testing/rapid-response.ts";

const seats = [{}, { hand: ["early-warning", "curfew"] }];
const play = { seat: 1, event: "early-warning" };
const top = RIME.slice(0, 6);

test("R36: Early Warning is spent, then its player puts the top six cards back in any order", () => {
  table({ seats, infectionDeck: RIME })
    .do("play", play)
    .expect({ playerDiscard: ["early-warning"], waitingFor: { kind: "arrange", seat: 1 } })
    .refuses("not-asked", "arrange", { cards: top })
    .refuses("no-events-now", "play", { seat: 1, event: "curfew" })
    .refuses("wrong-cards", "arrange", { seat: 1, cards: RIME.slice(1, 7) })
    .refuses("wrong-cards", "arrange", { seat: 1, cards: top.with(0, "kyiv") })
    .refuses("wrong-cards", "arrange", { seat: 1, cards: top.slice(1) })
    .do("arrange", { seat: 1, cards: top.toReversed() })
    .expect({ infectionDeck: [...top.toReversed(), ...RIME.slice(6)], waitingFor: null });
});

test("R36: with fewer than six cards it shows those, and leaves the discard alone", () => {
  table({ seats, infectionDeck: ["kyiv", "accra"], infectionDiscard: ["suva"] })
    .do("play", play)
    .do("arrange", { seat: 1, cards: ["accra", "kyiv"] })
    .expect({ infectionDeck: ["accra", "kyiv"], infectionDiscard: ["suva"] });
});

test.each(["open", "private"] as const)(
  "R36: with %s hands, others see the cards only if hands are open",
  (hands) => {
    const game = table({ hands, seats, infectionDeck: RIME }).do("play", play);
    const seeing = () =>
      ([0, 1, "spectator"] as const).map((who) => JSON.stringify(game.report(who)).includes("dublin"));
    const expected = [hands === "open", true, hands === "open"];
    expect(seeing()).toEqual(expected);
    game.do("arrange", { seat: 1, cards: top });
    expect(seeing()).toEqual(expected);
  },
);
