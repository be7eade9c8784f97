import { card, Group, toyStory } from "@feverline/rules/campaign/testing/toy";
import { expect, test } from "vitest";
import { measure, sampleYear } from "./measures.ts";

const lostJanuary = { condition: "month-result", month: 1, outcomes: ["lost"] };
const story = toyStory({
  month: {
    1: { before: [card("again", { when: { condition: "attempt", is: 2 } })] },
    3: {
      reversals: [
        {
          card: card("twist", { when: lostJanuary, effects: [{ effect: "amend", amendment: "masts" }] }),
          byTurn: 1,
        },
      ],
    },
  },
  amendments: [{ id: "masts", title: "Masts", text: "Not plot at all, this." }],
  endings: [card("dusk", { when: lostJanuary }), card("dawn", { best: true })],
  epilogue: [card("after", { text: "Two words." })],
});

function year(...endings) {
  const group = new Group(story).play(...endings);
  return sampleYear(group.rules, group.record);
}

test("the measures of a good year and a bad one", () => {
  const good = year(...Array(12).fill("win"));
  const bad = year(...Array(22).fill("lose"), "win");
  expect(measure([good, bad])).toEqual({
    years: 2,
    // Each card is one run of four words: both have the twelve briefings, and the bad year two cards more.
    sharedPlot: (2 * 12) / (12 + 14),
    freshSecondTries: 1 / 11,
    amendmentSets: 2,
    epilogueWords: 6,
    reversals: 0.5,
    bestEndings: 0.5,
    comeback: { games: 5, wins: 1 },
  });
  expect(measure([good])).toMatchObject({ sharedPlot: null, freshSecondTries: null });
});
