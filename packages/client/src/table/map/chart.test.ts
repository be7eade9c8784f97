import { world } from "@feverline/rules/map/world";
import { describe, expect, it } from "vitest";
import { drawChart, routeBetween } from "./chart.ts";
import { inside, nextToward } from "./geometry.ts";
import { placePieces } from "./placement.ts";
import { WORLD_PROJECTION } from "./projection.ts";
import { collisions, grazes } from "./testing/crowding.ts";

const chart = drawChart(world, WORLD_PROJECTION);

const cases = (city, strain) => ({ key: `${city} ${strain}`, city, side: "s", width: 45, height: 16 });

describe("the world chart", () => {
  it("has no label that covers another label, a city or a signpost, or leaves the map", () => {
    expect(chart.fixtures).toHaveLength(48 * 2 + 4);
    expect(collisions(chart.fixtures)).toEqual([]);
    expect(chart.fixtures.filter((box) => !inside(box, WORLD_PROJECTION))).toEqual([]);
  });

  it("covers nothing with four pawns, a lab and three strains in any city, and cases in all the others", () => {
    for (const { id } of chart.places) {
      const pieces = [
        { key: "lab", city: id, side: "w", width: 22, height: 22 },
        ...world.ids.map((city) => cases(city, 0)),
        cases(id, 1),
        cases(id, 2),
        ...[0, 1, 2, 3].map((seat) => ({ key: `pawn ${seat}`, city: id, side: "n", width: 32, height: 36 })),
      ];
      const boxes = placePieces(chart, pieces).map(({ box }) => box);
      expect(boxes).toHaveLength(pieces.length);
      expect(collisions([...chart.fixtures, ...boxes]), id).toEqual([]);
    }
  });

  it("names the far end of each route that crosses the edge", () => {
    const sides = chart.signposts.map(({ name, x }) => `${name} ${x < 700 ? "west" : "east"}`);
    expect(sides.sort()).toEqual(["Anchorage east", "Los Angeles east", "Sydney west", "Yakutsk west"]);
  });

  it("runs no route through a city that it does not serve", () => {
    expect(grazes(chart)).toEqual([]);
  });

  it("draws a route from whichever end it is asked for", () => {
    expect(routeBetween(chart, "sydney", "los-angeles")[0].from).toMatchObject({ id: "sydney" });
    expect(routeBetween(chart, "los-angeles", "sydney")[0].from).toMatchObject({ id: "los-angeles" });
  });

  it("lets the arrow keys reach every city", () => {
    const reached = new Set([chart.byId.get("atlanta")]);
    for (const city of reached) {
      for (const side of ["n", "e", "s", "w"]) reached.add(nextToward(city, side, chart.places) ?? city);
    }
    expect(reached.size).toBe(48);
  });
});
