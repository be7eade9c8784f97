import { world } from "@feverline/rules/map/world";
import { expect, test } from "vitest";
import { drawChart } from "./chart.ts";
import { coverAt } from "./climate.ts";
import { overlap } from "./geometry.ts";
import { WORLD_PROJECTION } from "./projection.ts";
import { bandsOf, signsOf } from "./terrain.ts";

const chart = drawChart(world, WORLD_PROJECTION);

test("the hemispheres have opposite seasons", () => {
  expect([1, 4, 7, 10].map((month) => coverAt(48, month))).toEqual(["snow", "shoots", "leaf", "fall"]);
  expect([1, 4, 7, 10].map((month) => coverAt(-42, month))).toEqual(["leaf", "fall", "snow", "shoots"]);
  expect([coverAt(15, 8), coverAt(-15, 8), coverAt(15, 2), coverAt(-15, 2)]).toEqual([
    "rain",
    "dry",
    "dry",
    "rain",
  ]);
});

test("no two months have the same land", () => {
  const months = Array.from({ length: 12 }, (_, index) => JSON.stringify(bandsOf(chart, index + 1)));
  expect(new Set(months).size).toBe(12);
});

test("each cover has signs as well as a tint, and none stands on a city or a name", () => {
  const bands = bandsOf(chart, 4);
  const signs = signsOf(chart, bands, {});
  expect(new Set(signs.keys())).toEqual(new Set(bands.map(({ cover }) => cover)));
  const spots = [...[...signs.values()].join("").matchAll(/M(-?\d+) (-?\d+)/g)].map(([, x, y]) => ({
    x: Number(x),
    y: Number(y),
    width: 12,
    height: 12,
  }));
  expect(spots.length).toBeGreaterThan(500);
  expect(spots.filter((spot) => chart.fixtures.some((box) => overlap(box, spot)))).toEqual([]);
});
