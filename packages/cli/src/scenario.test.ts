import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { builtCommand } from "./testing/built-command.ts";

const { folder, feverline } = builtCommand();

function write(fields: object, encoding: BufferEncoding = "utf8"): string {
  const seats = [{ hand: ["kyiv"] }, { hand: ["accra"] }];
  const scenario = {
    game: "rapid-response",
    hands: "private",
    seats,
    commands: [{ do: "drive", to: "halifax" }],
    ...fields,
  };
  writeFileSync(join(folder, "case.json"), `\uFEFF${JSON.stringify(scenario)}`, encoding);
  return "case.json";
}

test.each(["utf8", "utf16le"] as const)("a scenario in %s prints its outcome and exits 0", (encoding) => {
  const { status, stdout, stderr } = feverline("scenario", write({ expect: { actionsLeft: 3 } }, encoding));
  expect([status, stderr, JSON.parse(stdout).seats[0].city]).toEqual([0, "", "halifax"]);
});

test("a failed expectation exits 1 and is named, and the outcome is still printed", () => {
  const { status, stdout, stderr } = feverline("scenario", write({ expect: { actionsLeft: 4, active: 0 } }));
  expect([status, stderr, JSON.parse(stdout).actionsLeft]).toEqual([
    1,
    "failed: actionsLeft: expected 4, found 3\n",
    3,
  ]);
});

test("--view prints what that viewer would be sent, and no other hand", () => {
  const { stdout } = feverline("scenario", write({}), "--view", "1");
  expect(JSON.parse(stdout)).toMatchObject({ view: { you: [1] }, events: [{ type: "moved" }] });
  expect(stdout.match(/kyiv|accra/g)).toEqual(["accra"]);
  expect(feverline("scenario", write({}), "--view", "spectator").stdout.match(/kyiv|accra|\bmoved/g)).toEqual(
    ["moved"],
  );
});

test.each([
  [{ labs: ["atlantis"] }, ["scenario", "case.json"], "case.json: labs.0"],
  [{}, ["scenario", "missing.json"], "missing.json: there is no such file"],
  [{}, ["scenario", "case.json", "--view", "2"], "--view 2"],
  [{}, ["scenario", "case.json", "--view", "me"], "--view"],
  [{}, ["scenario"], "file"],
  [{}, ["deal"], "deal"],
])("a bad file or call exits 2 with one line: %j %j", (fields, args, cause) => {
  write(fields);
  const { status, stdout, stderr } = feverline(...args);
  expect([status, stdout, stderr.trim().split("\n")]).toEqual([2, "", [expect.stringContaining(cause)]]);
});
