import { awaited } from "@feverline/rules/engine/game";
import { pick, seedRng, shuffle } from "@feverline/rules/engine/random";
import { bringIntoForce } from "@feverline/rules/engine/steps";
import { boardOf } from "@feverline/rules/map/board";
import { rapidResponse } from "@feverline/rules/rapid-response/game";
import { CAMPAIGNS } from "@feverline/stories/campaigns";
import { Group as YearGroup } from "@feverline/stories/long-year/testing/group";
import { Group as GhostGroup } from "@feverline/stories/paper-ghosts/testing/group";
import { expect, test } from "vitest";
import { loadKit } from "../table/plugin/load.ts";
import { pawnsFor, waysFor } from "../table/travel/ways.ts";
import { GAMES } from "./games.ts";

const GROUPS = { "long-year": YearGroup, "paper-ghosts": GhostGroup };
/** One seat of each campaign game gets those that change what a journey costs. */
const TRAITS = {
  "long-year": ["skipper", "known-face"],
  "paper-ghosts": ["motor-scooter", "seamans-book"],
};
const MONTHS = [4, 8, 11];

/** With the engine and the plug-ins that a browser would have. */
async function sceneOf(engine, state) {
  const view = engine.view(state, { seats: [...state.seats.keys()] });
  const game = GAMES.find(({ id }) => id === state.game);
  return { view, board: boardOf(view), engine: await game.engine(view), kit: await loadKit(game, view) };
}

/** Takes every listed way from this position, and gives those that cost what they said and those that did not. */
function takeEveryWay(engine, state, scene) {
  const seat = state.active;
  return pawnsFor(scene, seat).flatMap((pawn) =>
    [...waysFor(scene, seat, pawn).values()].flat().map(({ to, commands, actions, spends }) => {
      const end = commands.reduce((now, command) => engine.apply(now, seat, command).state ?? now, state);
      const gone = state.seats[seat].hand.filter((card) => !end.seats[seat].hand.includes(card));
      const charged = [end.seats[pawn].city, state.actionsLeft - end.actionsLeft, gone.sort()];
      const listed = [to, actions, spends.toSorted()];
      return { commands, listed, charged, isRefunded: actions < commands.length };
    }),
  );
}

async function waysOfWholeGame(engine, start, seed) {
  const rng = seedRng(seed);
  const ways = [];
  for (let state = { ...start, undo: null }; !state.result; ) {
    if (state.phase === "actions" && !state.prompt && state.actionsLeft > 0) {
      ways.push(...takeEveryWay(engine, state, await sceneOf(engine, state)));
    }
    const [seat] = awaited(state);
    const legal = shuffle(rng, [
      ...engine.legal(engine.view(state, { seats: [...state.seats.keys()] }), seat),
    ]);
    const name = pick(rng, [...new Set(legal.map((command) => command.do))]);
    state = engine.apply(
      state,
      seat,
      legal.find((command) => command.do === name),
    ).state;
  }
  return ways;
}

function expectTruePrices(ways): void {
  expect(ways.length).toBeGreaterThan(300);
  expect(ways.filter(({ listed, charged }) => `${listed}` !== `${charged}`).slice(0, 3)).toEqual([]);
}

test.each([
  ["rigger", "controller"],
  ["clinician", "courier", "controller"],
])(
  "every route listed in a whole game of Rapid Response costs what it said: %s and %s",
  async (...characters) => {
    const runners = characters.map(() => ({ person: 0, bot: false, host: true }));
    const { state } = rapidResponse.setup({
      seed: `${characters}`,
      runners,
      options: { epidemics: 4, characters },
    });
    expectTruePrices(await waysOfWholeGame(rapidResponse, state, "routes"));
  },
);

const editions = CAMPAIGNS.flatMap((rules) => rules.editions.map((_, index) => [rules.id, index + 1, rules]));

test.each(editions)(
  "every route listed in whole games of %s, edition %i, costs what it said",
  async (id, edition, rules) => {
    const group = new GROUPS[id]({}, edition);
    const ways = [];
    for (const month of MONTHS) {
      const { state } = group.reach(month).sit(3).goOn();
      state.seats[state.active].traits.push(...TRAITS[id]);
      for (const trait of TRAITS[id]) bringIntoForce(state, trait);
      ways.push(...(await waysOfWholeGame(rules.engine, state, `routes ${month}`)));
    }
    expectTruePrices(ways);
    expect(ways.some(({ isRefunded }) => isRefunded)).toBe(true);
  },
);
