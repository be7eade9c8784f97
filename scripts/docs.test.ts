import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";

const inRepository = (...path) => join(import.meta.dirname, "..", ...path);
const read = (...path) => readFileSync(inRepository(...path), "utf8");

function hooksIn(...folders) {
  return folders.flatMap((folder) =>
    readdirSync(inRepository("packages/rules/src", folder), { recursive: true })
      .filter((file) => file.endsWith(".ts"))
      .map(
        (file) =>
          read("packages/rules/src", folder, file).match(/^ {2}interface Hooks.*?^ {2}\}/ms)?.[0] ?? "",
      )
      .flatMap((block) => block.match(/(?<=^ {4})\w+(?=:)/gm) ?? []),
  );
}

test("the table's page shows its example as the file is", () => {
  expect(read("docs/table.md")).toContain(
    read("packages/client/src/games/long-year/amendments/rumours.table.ts"),
  );
});

test("the page on extending lists every hook that the games share, and none that has gone", () => {
  const [, tables] = read("docs/extending.md").split("### In every game");
  const listed = [...tables.matchAll(/`(\w+)`/g)].map(([, hook]) => hook);
  expect(listed).toEqual(expect.arrayContaining(hooksIn("engine", "play", "campaign", "outbreak")));
  expect(hooksIn(".")).toEqual(expect.arrayContaining(listed));
});
