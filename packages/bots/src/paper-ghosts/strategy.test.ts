import { cloneState } from "@feverline/rules/engine/clone";
import { seedRng } from "@feverline/rules/engine/random";
import { paperGhosts } from "@feverline/rules/paper-ghosts/game";
import { scrambleGhosts } from "@feverline/rules/paper-ghosts/testing/conserved";
import { ALLIED, at, table } from "@feverline/rules/paper-ghosts/testing/table";
import { expect, test } from "vitest";
import { decide, hint } from "../bot.ts";
import { botRunners, playOut } from "../simulation/play-out.ts";

const FAR = { id: "far", targets: ["norilsk"] };
const MOLE = { id: "mole", candidates: ["london", "lisbon"], hidden: "lisbon" };

function situation(state, seat = state.active) {
  return { view: paperGhosts.view(state, { seats: [seat] }), seat, events: [], seed: "" };
}

function planned({ state }): string[] {
  return hint(situation(state)).commands.map((command) => command.do);
}

function mission(seed: string, hands = "open") {
  return paperGhosts.setup({ seed, runners: botRunners(3), options: { hands }, undo: false }).state;
}

test("a hint finishes an objective that is within this turn's reach, and says so", () => {
  const game = table({
    ...at("washington", ...ALLIED),
    objectives: [{ id: "ledger", targets: ["london"] }, FAR],
  });
  const { commands, reason } = hint(situation(game.state));
  for (const { do: name, ...args } of commands) game.do(name, args);
  game.expect({ "objectives.0.status": "complete", active: 1 });
  expect(reason).toBe('Acquiring "ledger".');
});

test("a gamble is taken on the last turn, and not before", () => {
  const position = { objectives: [MOLE, FAR], teams: [{ affiliation: "allied", city: "london" }] };
  expect(planned(table(position))).not.toContain("acquire");
  expect(planned(table({ ...position, playerDeck: [] }))).toContain("acquire");
});

test("the defector is walked towards safety", () => {
  const task = { task: "escort", needed: 1, cities: ["murmansk", "london"] };
  const { state } = table(at("murmansk"), { amendments: ["defector"], task });
  expect(hint(situation(state)).commands).toContainEqual({ do: "escort", to: "reykjavik" });
});

test("over the limit, a bot keeps the cards that its objective needs", () => {
  const game = table({
    ...at("lima", ...ALLIED.slice(1), "baku", "cairo"),
    playerDeck: ["sofia", "recife", "hanoi", "tunis"],
    objectives: [{ id: "a", targets: ["tokyo"] }],
  });
  const { command } = decide("quick", situation(game.do("end-turn").state));
  expect(["baku", "cairo", "sofia", "recife"]).toContain(command.card);
});

test.each(["open", "private"])(
  "with %s hands, no hint depends on the target or on concealed cover",
  (hands) => {
    const state = mission("secrets", hands);
    const rng = seedRng("scramble");
    let compared = 0;
    playOut(paperGhosts, state, "quick", "", (_seat, command) => {
      if (command.do !== "end-turn" || state.prompt || state.result || state.turn > 8) return;
      const twin = cloneState(state);
      scrambleGhosts(twin, { seats: [state.active] }, rng);
      expect(hint(situation(twin))).toEqual(hint(situation(state)));
      compared += 1;
    });
    expect(compared).toBeGreaterThan(0);
  },
);

test("quick completes more of the practice mission than random does", () => {
  const completed = (level) =>
    ["a", "b", "c", "d"].flatMap((seed) => {
      const state = mission(seed);
      playOut(paperGhosts, state, level, seed);
      return state.objectives.filter(({ status }) => status === "complete");
    }).length;
  expect(completed("quick")).toBeGreaterThan(completed("random") + 3);
});
