import { expect, test } from "vitest";
import { amendmentModules } from "./amendments/all.ts";
import { longYearInBrowser, unseal } from "./browser.ts";
import { laterCharacterModules } from "./game.ts";
import { table } from "./testing/table.ts";

test("C5: a browser's engine learns each sealed module once it is in force, and no sooner", async () => {
  const ids = [...amendmentModules, ...laterCharacterModules].map(({ id }) => id);
  const view = table().view(0);
  for (const [index, id] of ids.entries()) {
    expect(longYearInBrowser.lacks({ ...view, modules: ids })).toEqual(ids.slice(index));
    await unseal({ ...view, modules: [id] });
  }
  expect(longYearInBrowser.legal({ ...view, modules: ids }, 0)).toContainEqual({ do: "call-favour" });
});
