import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { builtCommand } from "./testing/built-command.ts";

const { feverline } = builtCommand();

function simulate(...args: string[]) {
  const { status, stdout, stderr } = feverline(
    "simulate",
    "--bot",
    "random",
    "--games",
    "30",
    "--json",
    ...args,
  );
  expect([status, stderr]).toEqual([0, expect.stringContaining("30/30 games")]);
  const { cpuSeconds, ...report } = JSON.parse(stdout);
  expect(cpuSeconds).toBeGreaterThan(0);
  return report;
}

test("the results depend on the seed, and not on the number of threads", () => {
  const report = simulate("--seed", "a", "--jobs", "1");
  const { outbreaks, cases, cards } = report.losses;
  expect(report).toMatchObject({
    games: 30,
    wins: 30 - outbreaks - cases - cards,
    epidemics: 4,
    hands: "open",
  });
  expect(simulate("--seed", "a", "--jobs", "2")).toEqual(report);
  expect(simulate("--seed", "b", "--jobs", "1").commands).not.toBe(report.commands);
});

test("without --json the rate is printed with its interval", () => {
  const { stdout } = feverline("simulate", "--bot", "random", "--games", "10", "--players", "3");
  expect(stdout).toContain("3 players: 0 of 10 won, 0.0% (95% interval 0.0% to 27.8%)");
});

test.each([
  ["--difficulty", "gentle"],
  ["--games", "0"],
  ["--bot", "clever"],
  ["--players", "5"],
  ["--edition", "1"],
  ["--records", "years"],
])("%s %s exits 2 with one line that names the flag", (flag, value) => {
  const { status, stdout, stderr } = feverline("simulate", flag, value);
  expect([status, stdout, stderr.trim().split("\n")]).toEqual([2, "", [expect.stringContaining(flag)]]);
});

test("--records writes each year as a member would be sent it, in the edition that was asked for", () => {
  const folder = mkdtempSync(join(tmpdir(), "feverline-records-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const years = ["simulate", "--campaign", "paper-ghosts", "--bot", "random", "--runs", "2", "--json"];
  const report = JSON.parse(feverline(...years, "--edition", "1", "--records", join(folder, "new")).stdout);
  expect(report).toMatchObject({ edition: 1, finished: 2, measures: { years: 2, reversals: 0 } });
  expect(readdirSync(join(folder, "new"))).toEqual(["year-1.json", "year-2.json"]);
  const file = join(folder, "new/year-2.json");
  const record = JSON.parse(readFileSync(file, "utf8"));
  expect(Object.keys(record)).toEqual(["game", "campaign", "marks", "calendar", "journal"]);
  expect([record.campaign.edition, record.journal.at(-1).kind]).toEqual([1, "epilogue"]);

  expect(feverline(...years, "--edition", "99")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("newer release"),
  });
  expect(feverline(...years, "--records", file)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("a file of that name"),
  });
});
