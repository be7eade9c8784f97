import { seedRng } from "@feverline/rules/engine/random";
import { boardOf } from "@feverline/rules/map/board";
import { GAMES as CAMPAIGNS } from "@feverline/stories/testing/frozen";
import { beforeAll, describe, expect, it } from "vitest";
import { offersFor, placesFor } from "../table/actions/offers.ts";
import { amendmentChapters } from "../table/campaign/amendments.ts";
import { gather } from "../table/plugin/kit.ts";
import { loadKit } from "../table/plugin/load.ts";
import { findTopic } from "../table/rulebook/rulebook.ts";
import { playAtRandom } from "../table/testing/whole-games.ts";
import { GAMES } from "./games.ts";

const EDITIONS = CAMPAIGNS.flatMap((campaign) =>
  new campaign.Group().rules.editions.map((_, place) => ({ ...campaign, edition: place + 1 })),
);

describe.each(EDITIONS)("in each month of $id, edition $edition", ({ id, Group, edition }) => {
  const game = GAMES.find((one) => one.id === id);
  /** For each month, seat 0's scenes in the turns of a random game. */
  const months = [];

  beforeAll(async () => {
    const group = new Group({}, edition);
    const { engine } = group.rules;
    for (let month = 1; month <= 12; month++) {
      const { state: start } = group.reach(month).sit(4).goOn();
      const states = playAtRandom(
        engine,
        { ...structuredClone(start), hands: "open" },
        seedRng(`${month}`),
      ).map(({ state }) => state);
      const scenes = [];
      for (const state of states.filter(({ phase, prompt }) => phase === "actions" && !prompt)) {
        const view = engine.view(state, { seats: [0] });
        const kit = await loadKit(game, view);
        scenes.push({ view, kit, engine, board: boardOf(view), names: [], options: {} });
      }
      months.push(scenes);
    }
  }, 300_000);

  it("no button moves while the rules stay the same", () => {
    for (const scenes of months) {
      const docks = new Map();
      for (const scene of scenes) {
        const rules = [...scene.view.modules, ...scene.view.seats.flatMap(({ traits }) => traits)].join();
        const dock = offersFor(scene, 0).map(({ name }) => name);
        if (!docks.has(rules)) docks.set(rules, dock);
        expect(dock).toEqual(docks.get(rules));
      }
      expect(scenes.length).toBeGreaterThan(docks.size);
    }
  });

  it("there are no more actions, objectives or panels than the table has room for", () => {
    for (const scene of months.flat()) {
      expect(placesFor(scene, [0]).length).toBeLessThanOrEqual(15);
      expect(scene.view.objectives.length).toBeLessThanOrEqual(5);
      expect(gather(scene, (plugin) => plugin.panels?.(scene)).length).toBeLessThanOrEqual(3);
    }
  });

  it("the question mark on every action leads to a rule", async () => {
    const { chapters } = (await game.rulebook()).default;
    const unexplained = months.flatMap((scenes) => {
      const scene = scenes.at(-1);
      const amendments = amendmentChapters(scene.view.campaign, scene.engine.rules(scene.view).origins);
      return placesFor(scene, [0, 1, 2, 3]).filter((name) => !findTopic([...chapters, ...amendments], name));
    });
    expect([...new Set(unexplained)]).toEqual([]);
  });
});
