import { expect, test } from "vitest";
import { catalogue } from "./catalogue.ts";

const t = catalogue("catalogue-test", {
  gives: "{{from}} gives {{card}}",
  secret: "another message",
  cards_one: "{{count}} card",
  cards_other: "{{count}} cards",
});

test.each(["<b>Ada</b> & co", "{{card}}", "$t(secret)", "$& $1 $$"])(
  "the name %s stays as it was typed",
  (from) => {
    expect(t("gives", { from, card: "Lisbon" })).toBe(`${from} gives Lisbon`);
  },
);

test("a count picks its plural", () => {
  expect([t("cards", { count: 1 }), t("cards", { count: 0 })]).toEqual(["1 card", "0 cards"]);
});

test("a catalogue has its own keys and no others", () => {
  expect(["cards", "gives", "toString"].map(t.has)).toEqual([true, true, false]);
});
