import { expect, it } from "vitest";
import { offersFor } from "../../../table/actions/offers.ts";
import { waysFor } from "../../../table/travel/ways.ts";
import { sceneFrom } from "../testing/scenes.ts";
import { teamDrives } from "./team-drives.ts";

const withHand = (hand, rest = {}) =>
  sceneFrom({ seats: [{ city: "washington", hand }, { city: "washington" }], ...rest });

it("a flight says that it spends a Neutral card, and not an Allied one", () => {
  const ways = waysFor(withHand(["sydney", "colombo"]), 0, 0);
  expect(ways.get("sydney")[0]).toMatchObject({ actions: 1, spends: [] });
  expect(ways.get("colombo").find(({ actions }) => actions === 1)).toMatchObject({ spends: ["colombo"] });
});

it("a team that cannot be assembled says how many cards are missing", () => {
  const reason = (hand) => offersFor(withHand(hand), 0).find(({ name }) => name === "assemble").reason;
  expect(reason(["sydney", "tokyo", "london", "lisbon", "moscow"])).toBe("Needs one more Allied card.");
  expect(reason([])).toMatch(/^Needs (five|5) more Allied cards/);
});

it("a team is offered every city that the actions left would reach, by its shortest road", () => {
  const team = { affiliation: "allied", city: "sydney" };
  const drives = teamDrives(withHand([], { teams: [team], actionsLeft: 2 }), 0, team);
  expect(drives.map(({ via = [], to }) => [...via, to].join(" ")).sort()).toEqual([
    "djakarta",
    "djakarta colombo",
    "djakarta hanoi",
    "djakarta manila",
    "hollandia",
  ]);
});

it("acquiring is called a gamble until every candidate that is left is covered", () => {
  const outlook = (hand) => {
    const scene = withHand(hand, {
      hands: "open",
      teams: [{ affiliation: "neutral", city: "lima" }],
      objectives: [{ id: "errand", candidates: ["lima", "recife"], hidden: "lima" }],
    });
    return scene.engine.preview(scene.view, 0, { do: "acquire", objective: "errand" }).warnings;
  };
  expect(outlook([])).toEqual([
    { code: "gamble", message: expect.stringContaining("1 of the 2 candidates") },
  ]);
  expect(outlook(["recife"])).toEqual([]);
});

it("a barred Acquire says what each open objective lacks", () => {
  const scene = withHand([], {
    teams: [{ affiliation: "allied", city: "london" }],
    objectives: [
      { id: "first", targets: ["lima"] },
      { id: "second", targets: ["london", "lisbon"] },
    ],
  });
  expect(offersFor(scene, 0).find(({ name }) => name === "acquire").reason).toMatch(
    /in Lima\. .* in Lisbon\.$/,
  );
});
