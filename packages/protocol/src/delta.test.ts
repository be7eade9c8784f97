import { expect, test } from "vitest";
import { packEvent, toPatch } from "./delta.ts";

const sentAs = (event) => JSON.parse(JSON.stringify(packEvent(event)));

test.each([
  [{ type: "turn-started", seat: 0, turn: 3 }, true],
  [{ type: "cases-removed", city: "kyiv", strain: "rime", count: 1, seat: null, cause: "treat" }, true],
  [{ type: "turn-started", seat: 0, turn: 3, late: true }, false],
  [{ type: "turn-started", seat: 0, round: 3 }, false],
  [{ type: "cured", seat: 0, strain: "rime" }, false],
])("an event comes out of a delta as it went in: %j", (event, packed) => {
  expect(Array.isArray(sentAs(event))).toBe(packed);
  expect(toPatch(1, [], [sentAs(event)])[0].value).toEqual([event]);
});
