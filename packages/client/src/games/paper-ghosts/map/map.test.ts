import { world1961 } from "@feverline/rules/paper-ghosts/map";
import { describe, expect, it } from "vitest";
import { pawns } from "../../../table/board/marks.tsx";
import { drawChart } from "../../../table/map/chart.ts";
import { inside } from "../../../table/map/geometry.ts";
import { placePieces } from "../../../table/map/placement.ts";
import { WORLD_PROJECTION } from "../../../table/map/projection.ts";
import { collisions, grazes } from "../../../table/map/testing/crowding.ts";
import { sceneFrom } from "../testing/scenes.ts";
import { pieces } from "./pieces.tsx";
import { SECTORS } from "./sectors.tsx";

const chart = drawChart(world1961, WORLD_PROJECTION);

/** A line drawn west from a point inside crosses the outline an odd number of times. */
function encloses(outline, { x, y }) {
  const crossed = outline.filter((a, index) => {
    const b = outline.at(index - 1);
    return a.y > y !== b.y > y && x > a.x + ((y - a.y) * (b.x - a.x)) / (b.y - a.y);
  });
  return crossed.length % 2 === 1;
}

describe("the map of 1961", () => {
  it("has no label that covers another, a city, a signpost or a region's name, or leaves the map", () => {
    const boxes = [...chart.fixtures, ...SECTORS.map(({ label }) => label)];
    expect(boxes).toHaveLength(48 * 2 + 4 + 6);
    expect(collisions(boxes)).toEqual([]);
    expect(boxes.filter((box) => !inside(box, WORLD_PROJECTION))).toEqual([]);
  });

  it("runs no route through a city that it does not serve", () => {
    expect(grazes(chart)).toEqual([]);
  });

  it("rules each city, and each region's name, into that region and no other", () => {
    const regionsAt = (point) =>
      SECTORS.filter(({ outline }) => encloses(outline, point)).map(({ region }) => region);
    for (const { id, region } of world1961.cities)
      expect(regionsAt(chart.byId.get(id)), id).toEqual([region]);
    for (const { region, label } of SECTORS) expect(regionsAt(label)).toEqual([region]);
  });

  it("covers nothing with four pawns and one of everything in any city, and agents in all the others", () => {
    for (const city of world1961.ids) {
      const scene = sceneFrom({
        seats: Array(4).fill({ city }),
        agents: { ...Object.fromEntries(world1961.ids.map((id) => [id, 2])), [city]: 3 },
        surveillance: { [city]: 3 },
        incidents: { [city]: 2 },
        safehouses: [city],
        teams: [{ affiliation: "soviet", city }],
        objectives: [{ id: "errand", targets: [city] }],
      });
      const boxes = placePieces(chart, [...pieces(scene), ...pawns(scene)]).map(({ box }) => box);
      expect(boxes).toHaveLength(48 + 5 + 4);
      expect(collisions([...chart.fixtures, ...boxes]), city).toEqual([]);
    }
  });
});
