import { playYears } from "@feverline/bots/simulation/years";
import { paperGhostsCampaign } from "@feverline/stories/paper-ghosts/campaign";
import { expect, test } from "vitest";

test.each([
  ["random", "open"],
  ["quick", "private"],
])("%s bots with %s hands play Paper Ghosts from January to an epilogue", (bot, hands) => {
  const years = { campaign: "paper-ghosts", bot, seed: "ci", players: 3, hands };
  const { finished, months, wins } = playYears(paperGhostsCampaign, years, 0, 1);
  expect(finished).toBe(1);
  expect(months.every(({ games }) => games === 1 || games === 2)).toBe(true);
  expect(wins > 0).toBe(bot === "quick");
});
