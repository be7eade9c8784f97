import { expect, test } from "vitest";
import { draftOf, draftsByCity, proposalOf, withDetail, withPicks } from "./draft.ts";

const isCity = (id) => ["lisbon", "kyiv"].includes(id);
const ask = (options, count = 1) => ({ topic: "test", owner: null, count, options });
const plain = (...ids) => ids.map((id) => ({ id }));

test("one pick too many is left out, and a pick that is no longer offered is forgotten", () => {
  const question = ask(plain("a", "b", "c"), 2);
  expect(draftOf(question, ["a", "b", "c"]).picks).toEqual(["a", "b"]);
  expect(draftOf(question, ["gone", "a"]).picks).toEqual(["a"]);
});

test("whatever leaves no choice is picked from the start", () => {
  const question = ask([{ id: "lab", parts: [{ name: "city", values: ["kyiv"] }] }]);
  expect(proposalOf(question, draftOf(question, []))).toEqual({
    do: "propose",
    picks: ["lab"],
    details: ["kyiv"],
  });
});

test("nothing can be proposed until every pick and every part is chosen", () => {
  const several = ask(plain("a", "b", "c"), 2);
  expect(proposalOf(several, draftOf(several, ["a"]))).toBeUndefined();
  const question = ask([{ id: "lab", parts: [{ name: "city", values: ["lisbon", "kyiv"] }] }]);
  const draft = draftOf(question, []);
  expect(proposalOf(question, draft)).toBeUndefined();
  expect(proposalOf(question, withDetail(draft, 0, "lisbon"))?.details).toEqual(["lisbon"]);
});

test("a name that was rubbed out is left for the rules to fill in", () => {
  const question = ask([{ id: "warden", write: "Nayra" }]);
  const draft = draftOf(question, []);
  expect(proposalOf(question, draft)?.text).toBe("Nayra");
  expect(proposalOf(question, { ...draft, text: "  " })).not.toHaveProperty("text");
});

test("a typed name stays when another trade is picked for it, and not for another character", () => {
  const typed = (...names) => {
    const question = ask(names.map((write, place) => ({ id: `option-${place}`, write })));
    return withPicks(question, { ...draftOf(question, ["option-0"]), text: "Mine" }, ["option-1"]).text;
  };
  expect([typed("Mr Smith", "Mr Smith"), typed("Nayra", "Ilse")]).toEqual(["Mine", "Ilse"]);
});

test("a city on the map answers the picked option's city part, or else picks the option that stands there", () => {
  const parted = ask([{ id: "lab", parts: [{ name: "city", values: ["lisbon", "kyiv"] }] }]);
  expect(draftsByCity(parted, draftOf(parted, []), parted.options, isCity).get("kyiv")?.details).toEqual([
    "kyiv",
  ]);

  const placed = ask([
    { id: "a", city: "lisbon" },
    { id: "b", city: "kyiv" },
  ]);
  expect(draftsByCity(placed, draftOf(placed, []), placed.options, isCity).get("kyiv")?.picks).toEqual(["b"]);
});

test("the map is not offered where two options share a city", () => {
  const question = ask([
    { id: "a", city: "kyiv" },
    { id: "b", city: "kyiv" },
    { id: "c", city: "lisbon" },
  ]);
  expect(draftsByCity(question, draftOf(question, []), question.options, isCity).size).toBe(0);
});
