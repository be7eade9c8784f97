import { amendmentModules as yearAmendments } from "@feverline/rules/long-year/amendments/all";
import { amendmentModules as ghostAmendments } from "@feverline/rules/paper-ghosts/amendments/all";
import { describe, expect, test } from "vitest";
import { AMENDMENTS } from "./long-year/advice.ts";
import { BY_AMENDMENT } from "./paper-ghosts/amended-moves.ts";

/**
 * `passive` lists the amendments that have no command, and whose effects a bot meets through the rules' own
 * hooks. `builtIn` lists those that the strategy itself weighs.
 */
const CAMPAIGNS = [
  {
    name: "The Long Year",
    amendments: yearAmendments,
    advised: Object.keys(AMENDMENTS),
    builtIn: ["ferries", "favours"],
    passive: [
      "second-wave",
      "ledger",
      "homes",
      "landmarks",
      "wild-flocks",
      "helpers",
      "bulletin",
      "open-doors",
      "term-time",
      "old-frequency",
    ],
  },
  {
    name: "Paper Ghosts",
    amendments: ghostAmendments,
    advised: Object.keys(BY_AMENDMENT),
    // Bots keep their distance from the inspector. They mislead him only once he keeps a file.
    builtIn: ["inspector"],
    passive: ["fieldwork", "tunnels"],
  },
];

describe.each(CAMPAIGNS)("the amendments of $name", ({ amendments, advised, builtIn, passive }) => {
  test("each has its advice for bots, or is listed as needing none, and no advice is left over", () => {
    expect([...advised, ...builtIn, ...passive].sort()).toEqual(amendments.map(({ id }) => id).sort());
  });

  test("none that has a command is listed as passive", () => {
    const active = amendments.filter(({ commands = {} }) => Object.keys(commands).length > 0);
    expect(active.map(({ id }) => id).filter((id) => passive.includes(id))).toEqual([]);
  });
});
