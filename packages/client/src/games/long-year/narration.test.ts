import { longYear as engine } from "@feverline/rules/long-year/game";
import { table } from "@feverline/rules/long-year/testing/table";
import { boardOf } from "@feverline/rules/map/board";
import { expect, test } from "vitest";
import { playersOf } from "../../screens/ending/team.ts";
import { dispatchesOf } from "../../table/playback/narrate.ts";
import { loadKit } from "../../table/plugin/load.ts";
import { cityFacts } from "../../table/words.tsx";
import summary from "../outbreak/summary.tsx";
import { longYear } from "./manifest.ts";

async function sceneOf(game, names = ["Ada", "Bo"]) {
  const view = game.view(0);
  return { view, board: boardOf(view), engine, kit: await loadKit(longYear, view), names, options: {} };
}

test("a dispatch keeps who made the move, after they have retired", async () => {
  const game = table(
    {
      seats: [{ character: "rigger" }, {}],
      cases: { halifax: { ember: 3 } },
      infectionDeck: ["halifax", "suva"],
    },
    { scarCounts: [2, 0] },
  );
  const { events } = game.do("drive", { to: "halifax" }).do("end-turn").report(0);
  const lines = dispatchesOf(await sceneOf(game), [{ stateID: 1, events }]).map(({ text }) => text);
  expect(game.state.substitutes).toEqual([0]);
  expect(lines[0]).toBe("The Rigger drives to Halifax.");
  expect(lines.filter((line) => /substitute \d/i.test(line))).toEqual([]);
});

test("a turn keeps who played it, in the dispatches and on the end screen, after the seat has changed hands", async () => {
  const turn = (stateID, runner) => ({
    stateID,
    events: [{ type: "turn-started", seat: 0, turn: stateID }],
    runners: [runner, { name: "Bo", bot: false }],
  });
  const log = [turn(1, { name: "Ada", bot: false }), turn(3, { name: null, bot: true })];
  const lines = dispatchesOf(await sceneOf(table(), ["Cy", "Bo"]), log).map(({ text }) => text);
  expect(lines).toEqual([expect.stringContaining("Ada"), expect.stringContaining("bot")]);
  expect(playersOf(0, { person: { name: "Ada" }, bot: "quick" }, log)).toBe("Ada and Bot");
});

test("a renamed strain has its new name in the result's chart, and in a refusal", () => {
  const view = table({}, { strainNames: { ochre: "Dust" } }).view(0);
  expect(summary.named(view).levels.map(({ label }) => label)).toEqual(["Ember", "Rime", "Dust", "Sloe"]);
  expect(engine.check(view, 0, { do: "treat", strain: "ochre" }).message).toBe("Atlanta has no Dust cases.");
});

test("a city says what its standing event does", async () => {
  const scene = await sceneOf(table({}, { standingEvents: { kyiv: "spare-hour" } }));
  expect(cityFacts(scene, "kyiv").map(({ text }) => text)).toContainEqual(
    expect.stringMatching(/Spare Hour: .*action/),
  );
});
