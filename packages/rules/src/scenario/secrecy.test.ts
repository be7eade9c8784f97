import { describe, expect, test } from "vitest";
import { playScenarioFile } from "./file.ts";

/** What seat 0 and a spectator are sent, from two files that differ only in what they cannot see. */
function expectAlike(common: object, one: object, other: object) {
  const [first, second] = [one, other].map((fields) => {
    const played = playScenarioFile(JSON.stringify({ hands: "private", ...common, ...fields }));
    expect(played.outcome.rejected).toEqual([]);
    return JSON.stringify([played.reportFor({ seats: [0] }), played.reportFor({ seats: [] })]);
  });
  expect(first).toBe(second);
}

describe.each(["rapid-response", "long-year"])("the view of a %s scenario", (game) => {
  const common = { game, infectionDeck: ["sapporo", "busan", "yangon"], commands: [{ do: "end-turn" }] };

  test("R10: does not tell what is in a private hand or in the decks", () => {
    expectAlike(
      common,
      { seats: [{}, { hand: ["curfew"] }], playerDeck: ["suva", "perth", "medevac", "cebu"] },
      {
        seats: [{}, { hand: ["kyiv"] }],
        playerDeck: ["suva", "perth", "epidemic", "prefab-lab"],
        infectionDeck: ["sapporo", "busan", "accra"],
        seed: "another",
      },
    );
  });

  test("R45: does not tell who a window waits for, or with which event", () => {
    expectAlike(
      { ...common, windows: "manual", playerDeck: ["suva", "perth"] },
      { seats: [{}, { hand: ["curfew"] }, { hand: ["kyiv"] }] },
      { seats: [{}, { hand: ["accra"] }, { hand: ["medevac"] }] },
    );
  });
});

test("P5, P7: the view of a paper-ghosts scenario does not tell a target, concealed cover or a private hand", () => {
  const unknown = { id: "ghost", candidates: ["lima", "recife", "montevideo"] };
  expectAlike(
    {
      game: "paper-ghosts",
      surveillance: { london: 1 },
      teams: [{ affiliation: "neutral", city: "lima" }],
      commands: [{ do: "end-turn" }],
    },
    {
      objectives: [{ ...unknown, hidden: "recife" }],
      seats: [{ cover: ["blank", "burn"] }, { city: "london", cover: ["blank", "discard"], hand: ["lima"] }],
      playerDeck: ["tokyo", "manila", "montevideo"],
      threatDeck: ["sydney", "tokyo", "cairo"],
    },
    {
      objectives: [{ ...unknown, hidden: "lima" }],
      seats: [
        { cover: ["liability", "burn"] },
        { city: "london", cover: ["blank", "burn"], hand: ["overtime"] },
      ],
      playerDeck: ["tokyo", "manila", "escalation"],
      threatDeck: ["sydney", "tokyo", "lagos"],
    },
  );
});
