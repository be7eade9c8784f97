import { playYears } from "@feverline/bots/simulation/years";
import { longYearCampaign } from "@feverline/stories/long-year/campaign";
import { expect, test } from "vitest";

test.each(["random", "quick"] as const)(
  "%s bots play The Long Year to an epilogue",
  (bot) => {
    const { finished, months } = playYears(longYearCampaign, { campaign: "long-year", bot, seed: "1" }, 0, 1);
    expect(finished).toBe(1);
    expect(months.every(({ games }) => games === 1 || games === 2)).toBe(true);
  },
  300_000,
);
