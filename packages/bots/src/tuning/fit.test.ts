import { randomFraction, seedRng } from "@feverline/rules/engine/random";
import { expect, it } from "vitest";
import { TUNING, WEIGHT_NAMES } from "../outbreak/weights.ts";
import { Fit } from "./fit.ts";
import { selfPlay } from "./self-play.ts";
import { solverFor } from "./solve.ts";

it("solves a positive definite system from its lower triangle", () => {
  const solve = solverFor(Float64Array.of(4, 0, 2, 3), 2);
  expect([...solve(Float64Array.of(8, 8))]).toEqual([expect.closeTo(1), expect.closeTo(2)]);
});

it("self-play measures what each weight adds to a position's worth", () => {
  const [first] = selfPlay(TUNING, "test", 0).turns;
  const slope = (name) => first.slopes[WEIGHT_NAMES.indexOf(name)];
  expect(slope("uncured")).toBeLessThan(0);
  expect(slope("firstCase")).toBeLessThan(0);
  expect(slope("card")).toBeGreaterThan(0);
  expect(slope("eradication")).toBe(0);
});

it("raises a weight that decides games, and lowers one that does not", () => {
  const rng = seedRng("fit");
  const lessons = Array.from({ length: 600 }, () => {
    const parts = { outbreak: -40 * randomFraction(rng), card: -40 * randomFraction(rng) };
    const slopes = WEIGHT_NAMES.map((name) => parts[name] ?? 0);
    const turn = { worth: parts.outbreak + parts.card - 20, slopes, stage: [1, 0, 0, 0, 0], background: [1] };
    const won = randomFraction(rng) < 1 / (1 + Math.exp(-0.2 * (parts.outbreak + 20)));
    return { tuning: TUNING, turns: [turn], won };
  });
  const tuned = new Fit(TUNING, 1).learn(lessons);
  expect(tuned.outbreak[0]).toBeGreaterThan(TUNING.outbreak[0]);
  expect(tuned.card[0]).toBeLessThan(TUNING.card[0] - 0.3);
  expect(tuned.curfew).toEqual(TUNING.curfew);
});
