import fc from "fast-check";
import jsonPatch from "fast-json-patch";
import { expect, test } from "vitest";
import { diff } from "./diff.ts";

const json = (value) => JSON.parse(JSON.stringify(value));
// Few keys and leaves, so that two values often overlap. The long leaf keeps a change from being sent whole.
const key = fc.constantFrom("a", "b", "c/d", "e~f", "");
const leaf = fc.constantFrom(0, 1, null, true, "x", "y".repeat(400));
const { fields } = fc.letrec((tie) => ({
  value: fc.oneof({ maxDepth: 3 }, leaf, fc.array(tie("value"), { maxLength: 5 }), tie("fields")),
  fields: fc.dictionary(key, fc.option(tie("value"), { nil: undefined }), { noNullPrototype: true }),
}));

test("a patch turns the one value into the other", () => {
  const property = fc.property(fields, fields, (before, after) => {
    expect(jsonPatch.applyPatch(json(before), json(diff(before, after)), true).newDocument).toEqual(
      json(after),
    );
  });
  fc.assert(property, { seed: 1, numRuns: 600 });
});

test("a card put on a pile, or taken from it, is one operation", () => {
  const pile = ["lima", "oslo", "perth"];
  expect(diff({ pile }, { pile: ["accra", ...pile] })).toEqual([
    { op: "add", path: "/pile/0", value: "accra" },
  ]);
  expect(diff({ pile }, { pile: ["lima", "perth"] })).toEqual([{ op: "remove", path: "/pile/1" }]);
});

test("a small value that changes throughout is sent whole", () => {
  expect(diff({ rng: [1, 2, 3] }, { rng: [4, 5, 6] })).toEqual([
    { op: "replace", path: "/rng", value: [4, 5, 6] },
  ]);
});
