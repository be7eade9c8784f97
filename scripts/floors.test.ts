import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { faultsOf } from "./floors.mjs";

const FLOORS = ["app", "screens/*", ["chat", "bots"], "ui"];

function faultsIn(files) {
  const root = mkdtempSync(join(tmpdir(), "floors-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const [file, text] of Object.entries({ "app/games.ts": "", ...files })) {
    mkdirSync(dirname(join(root, file)), { recursive: true });
    writeFileSync(join(root, file), text);
  }
  return faultsOf(root, FLOORS);
}

test.each([
  'import { GAMES } from "../app/games.ts";',
  'import "../app/games.ts";',
  'import type { Game } from "../app/games.ts";',
  'export * from "../app/games.ts";',
  'export type { Game } from "../app/games.ts";',
  'const load = () => import("../app/games.ts");',
  // biome-ignore lint/suspicious/noTemplateCurlyInString: this is the text of a program
  "const load = (name) => import(`../app/${name}.ts`);",
  'type Game = import("../app/games.ts").Game;',
  'declare module "../app/games.ts" {}',
  'const all = import.meta.glob<object>("../**/*.ts");',
  'const all = import.meta.glob(["./*.ts", "/src/app/*.ts"]);',
  'const worker = new URL("../app/games.ts", import.meta.url);',
])("an import may not go up a floor: %s", (text) => {
  expect(faultsIn({ "ui/button.ts": text })).toEqual([
    "ui/button.ts imports app/games.ts, which is on a higher floor",
  ]);
});

test("nor may a style sheet's", () => {
  const css = '@import "../app/a.css"; p { mask: url(../app/b.svg); }';
  expect(faultsIn({ "ui/base.css": css })).toHaveLength(2);
});

test("an import may go down, stay in its folder, or go one way between siblings, and a test's anywhere", () => {
  const files = {
    "screens/home/home.ts": 'import "../page/page.ts"; import "./row.ts"; import "../../ui/button.ts";',
    "screens/page/page.ts": '// import "../home/home.ts";',
    "ui/button.test.ts": 'import "../app/games.ts";',
  };
  expect(faultsIn(files)).toEqual([]);
});

test("siblings may not import each other in a loop, though no two files do", () => {
  const files = {
    "screens/a/one.ts": 'import "../b/two.ts";',
    "screens/b/one.ts": 'import "../c/two.ts";',
    "screens/c/one.ts": 'import type { A } from "../a/two.ts";',
  };
  expect(faultsIn(files)).toEqual([
    expect.stringMatching(/^a loop: (screens\/.\/one.ts imports [^;]+;? ?){3}$/),
  ]);
});

test("folders that share a floor may not import each other, a new folder needs a floor, and source needs no test", () => {
  const files = {
    "chat/chat.ts": 'import "../bots/bots.ts";',
    "helpers/all.ts": "",
    "ui/button.ts": 'import "./testing/fake.ts";',
  };
  expect(faultsIn(files).sort()).toEqual([
    "chat/chat.ts imports bots/bots.ts, which shares its floor",
    "helpers/all.ts is on no floor",
    "ui/button.ts imports ui/testing/fake.ts, which is test code",
  ]);
});
