import { skipper } from "@feverline/rules/long-year/characters/skipper";
import { rapidResponse } from "@feverline/rules/rapid-response/game";
import { describe, expect, it } from "vitest";
import { sceneOf, stateFrom } from "../../games/rapid-response/testing/scenes.ts";
import { pawnsFor, roadTo, waysFor } from "./ways.ts";

function waysTo(city, position, pawn = 0) {
  const ways = waysFor(sceneOf(stateFrom(position)), 0, pawn).get(city) ?? [];
  return ways.map(({ commands, actions, spends }) => [
    commands.map((command) => command.do).join(),
    actions,
    ...spends,
  ]);
}

describe("the ways to a city", () => {
  it("makes one command of a drive of several steps", () => {
    const [way] = waysFor(sceneOf(stateFrom({})), 0, 0).get("montevideo");
    expect(way.commands).toEqual([{ do: "drive", to: "montevideo", via: ["panama-city", "la-paz"] }]);
  });

  it("puts a way that spends no card first, and names the card of each other", () => {
    expect(waysTo("montevideo", { seats: [{ hand: ["montevideo", "atlanta", "recife"] }, {}] })).toEqual([
      ["drive", 3],
      ["direct-flight", 1, "montevideo"],
      ["charter-flight", 1, "atlanta"],
      ["direct-flight,drive", 2, "recife"],
    ]);
  });

  it("finds a charter from the city next door, and a shuttle with a drive after it", () => {
    expect(waysTo("suva", { seats: [{ hand: ["halifax"] }, {}], actionsLeft: 2 })).toEqual([
      ["drive,charter-flight", 2, "halifax"],
    ]);
    expect(waysTo("muscat", { labs: ["atlanta", "colombo"], actionsLeft: 3 })).toEqual([
      ["shuttle,drive", 2],
    ]);
  });

  it("offers nothing beyond the actions that are left, though the road is known", () => {
    expect(waysTo("montevideo", { actionsLeft: 2 })).toEqual([]);
    expect(roadTo(sceneOf(stateFrom({})), "atlanta", "montevideo")).toHaveLength(3);
  });

  it("takes off the action that a skipper is given back, and reaches a step further with it", () => {
    const start = stateFrom({ actionsLeft: 2 });
    start.seats[0].traits = ["skipper"];
    start.modules = ["skipper"];
    rapidResponse.learn(skipper);
    const ways = waysFor(sceneOf(start), 0, 0);
    expect(["panama-city", "la-paz", "montevideo"].map((city) => ways.get(city)[0].actions)).toEqual([
      0, 1, 2,
    ]);
    expect(rapidResponse.preview(sceneOf(start).view, 0, ways.get("montevideo")[0].commands).actions).toBe(2);
  });

  it("lets only the controller plan for another pawn, and by one command, since each needs consent", () => {
    const position = { seats: [{ character: "controller", hand: ["perth"] }, { city: "naples" }] };
    expect(pawnsFor(sceneOf(stateFrom({})), 0)).toEqual([0]);
    expect(pawnsFor(sceneOf(stateFrom(position)), 0)).toEqual([0, 1]);
    expect(waysTo("perth", position, 1)).toEqual([["direct-flight", 1, "perth"]]);
    expect(waysTo("sydney", { ...position, actionsLeft: 2 }, 1)).toEqual([]);
  });

  it.each(["rigger", "controller", "clinician"])(
    "costs the %s exactly what it said it would",
    (character) => {
      const hand = ["atlanta", "kyiv", "cebu", "manaus", "curfew"];
      const start = stateFrom({
        seats: [{ character, hand }, { city: "dakar" }],
        labs: ["atlanta", "darwin", "halifax"],
      });
      const ways = [...waysFor(sceneOf(start), 0, 0).values()].flat();
      expect(ways.length).toBeGreaterThan(48);
      for (const { to, commands, actions, spends } of ways) {
        const end = commands.reduce((state, command) => rapidResponse.apply(state, 0, command).state, start);
        expect([end.seats[0].city, end.actionsLeft, end.playerDiscard]).toEqual([to, 4 - actions, spends]);
      }
    },
  );
});
