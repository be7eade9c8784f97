import { describe, expect, test } from "vitest";
import { creditOf } from "../inquiry/credit.ts";
import { inquiryTable, pinWith } from "../testing/inquiry.ts";
import { at, TRACK } from "../testing/table.ts";

const ASIA = ["baku", "karachi"];
const TO_NORILSK = { city: "norilsk", cards: ASIA };
const TWO = {
  objectives: [
    { id: "far", targets: ["norilsk"] },
    { id: "other", targets: ["lima"] },
  ],
};

function writing(pin, position = {}) {
  return inquiryTable(
    { ...at("washington", ...ASIA, "riyadh", "calcutta"), ...TWO, ...position },
    { amendments: ["pin"], pin },
  );
}

test("P61 PIN is sent from a safehouse with two cards of a region, and counts there as an active team", () => {
  writing(pinWith(1), at("gander", ...ASIA)).refuses("no-safehouse", "send-pin", TO_NORILSK);
  writing(pinWith(1))
    .refuses("wrong-cards", "send-pin", { city: "lima", cards: ASIA })
    .do("send-pin", TO_NORILSK)
    .refuses("already-there", "send-pin", { city: "norilsk", cards: ["riyadh", "calcutta"] })
    .do("acquire", { objective: "far" });
});

test("P62 only her first report of a game earns credit, and never past 5", () => {
  const twice = (credit) =>
    writing(pinWith(credit))
      .do("send-pin", TO_NORILSK)
      .do("send-pin", { city: "baku", cards: ["riyadh", "calcutta"] });
  expect([1, 5].map((credit) => creditOf(twice(credit).state))).toEqual([2, 5]);
});

test("P62 a contradiction costs 1 credit, with a warning, and with none she counts as no team", () => {
  const game = writing(pinWith(1, "exile"));
  expect(game.preview("send-pin", TO_NORILSK).warnings).toMatchObject([{ code: "contradiction" }]);
  game.do("send-pin", TO_NORILSK).refuses("no-active-team", "acquire", { objective: "far" });
  expect(creditOf(game.state)).toBe(0);
});

test.each([
  ["exile", "norilsk", "karachi"],
  ["bigamist", "karachi", "norilsk"],
  ["chest", "london", "lagos"],
  ["freckles", "lagos", "london"],
  ["sister", "washington", "gander"],
  ["shy", "baku", "norilsk"],
])("P62 the fact %s rules out %s, and not %s", (fact, ruledOut, allowed) => {
  const hand = [...ASIA, "sofia", "moscow", "cairo", "tunis", "havana", "winnipeg"];
  const against = (city) => {
    const game = writing(pinWith(2, fact), { ...at("washington", ...hand), surveillance: { baku: 1 } });
    const { cards } = game.offers(0, "send-pin").find((offer) => offer.city === city);
    return game.do("send-pin", { city, cards }).events("pin-reported")[0].against;
  };
  expect([against(ruledOut), against(allowed)]).toEqual([[fact], []]);
});

describe("P63 each fact has a power", () => {
  test("exile: one card may be any city's", () => {
    writing(pinWith(2, "exile"), at("washington", "baku", "lima")).do("send-pin", {
      city: "karachi",
      cards: ["baku", "lima"],
    });
  });

  test("bigamist: no safehouse is needed", () => {
    writing(pinWith(2, "bigamist"), at("gander", ...ASIA)).do("send-pin", TO_NORILSK);
  });

  test("chest: her city and its neighbours lose their agents", () => {
    const game = writing(pinWith(2, "chest"), { agents: { norilsk: 2, yakutsk: 3, moscow: 1 } });
    expect(game.do("send-pin", TO_NORILSK).state.agents).toEqual({ moscow: 1 });
  });

  test("freckles: the action is given back", () => {
    writing(pinWith(2, "freckles")).do("send-pin", TO_NORILSK).expect({ actionsLeft: 4 });
  });

  test("sister: surveillance costs one cover less", () => {
    const seats = [{ hand: ASIA }, { city: "moscow", cover: [...TRACK] }];
    const game = writing(pinWith(2, "sister"), { seats, surveillance: { moscow: 2 } });
    expect(game.do("send-pin", TO_NORILSK).do("end-turn").events("cover-lost")).toMatchObject([{ count: 1 }]);
  });

  test("shy: her first report skips a threat step", () => {
    expect(
      writing(pinWith(2, "shy")).do("send-pin", TO_NORILSK).do("end-turn").events("threat-skipped"),
    ).toHaveLength(1);
  });
});
