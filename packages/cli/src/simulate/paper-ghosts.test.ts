import { playYears } from "@feverline/bots/simulation/years";
import { paperGhostsCampaign } from "@feverline/stories/paper-ghosts/campaign";
import { expect, test } from "vitest";

// The second edition helps a group that keeps failing, so that even random play closes a month now and then.
test.each([
  ["random", "open", 1, 0],
  ["quick", "private", 1, 0],
  ["random", "open", 2, 3],
  ["quick", "private", 2, 3],
])(
  "%s bots with %s hands play edition %i of Paper Ghosts from January to an epilogue",
  (bot, hands, edition, winsByLuck) => {
    const years = { campaign: "paper-ghosts", edition, bot, seed: "ci", players: 3, hands };
    const { finished, months, wins } = playYears(paperGhostsCampaign, years, 0, 1);
    expect(finished).toBe(1);
    expect(months.every(({ games }) => games === 1 || games === 2)).toBe(true);
    expect(wins > winsByLuck).toBe(bot === "quick");
  },
);
