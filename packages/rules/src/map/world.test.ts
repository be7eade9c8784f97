import { expect, test } from "vitest";
import { STRAINS } from "../outbreak/strains.ts";
import { cityAt } from "./board.ts";
import { world } from "./world.ts";

test("R1: the map has 48 cities, 12 of each strain", () => {
  expect(new Set(world.ids).size).toBe(48);
  for (const strain of STRAINS)
    expect(world.cities.filter((city) => city.strain === strain)).toHaveLength(12);
});

test("R1: routes run both ways, cross the map's edge, and join every city", () => {
  const reached = new Set(["atlanta"]);
  for (const city of reached) {
    for (const next of cityAt(world, city).neighbours) {
      expect(cityAt(world, next).neighbours).toContain(city);
      reached.add(next);
    }
  }
  expect(reached.size).toBe(48);
  expect(cityAt(world, "los-angeles").neighbours).toContain("sydney");
});
