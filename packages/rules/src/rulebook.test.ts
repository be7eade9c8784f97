import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";

const ROOT = new URL("../../../", import.meta.url);
const RULEBOOKS = new URL("docs/rules/", ROOT);
/** The text that opens a call, as in `test("…"` and `test.each(…)("…"`. */
const TITLES = /(?:\b(?:test|it|describe)|\))\(\s*(["'`])(.*?)\1\s*,/g;

function rulesNamedByTests(): Set<string> {
  const titles = readdirSync(new URL("packages/", ROOT)).flatMap((name) => {
    const folder = new URL(`packages/${name}/`, ROOT);
    if (!readdirSync(folder).includes("src")) return [];
    const files = readdirSync(new URL("src/", folder), { recursive: true, encoding: "utf8" });
    return files
      .filter((file) => /\.test\.tsx?$/.test(file))
      .flatMap((file) => [...readFileSync(new URL(`src/${file}`, folder), "utf8").matchAll(TITLES)]);
  });
  return new Set(titles.flatMap(([, , title]) => title.match(/\b[A-Z]\d+\b/g) ?? []));
}

test.each(readdirSync(RULEBOOKS))("every numbered rule in %s has a test that names it", (page) => {
  const rules = readFileSync(new URL(page, RULEBOOKS), "utf8").match(/(?<=\*\*)[A-Z]\d+(?=\*\*)/g) ?? [];
  const named = rulesNamedByTests();
  expect(rules.length).toBeGreaterThan(0);
  expect(rules.filter((rule) => !named.has(rule))).toEqual([]);
});
