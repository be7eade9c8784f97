import { expect, test } from "vitest";
import { sentenceOf } from "./reasons.ts";

test("aims make one sentence, whether they come as clauses or as sentences", () => {
  expect(sentenceOf(["Calling volunteers to Yangon.", "treating Kyiv"])).toBe(
    "Calling volunteers to Yangon, then treating Kyiv.",
  );
  expect(sentenceOf(["treating Kyiv", "Calling volunteers to Yangon."])).toBe(
    "Treating Kyiv, then calling volunteers to Yangon.",
  );
});
