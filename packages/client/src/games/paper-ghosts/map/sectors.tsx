import { type Region, regionName } from "@feverline/rules/paper-ghosts/map";
import type { ReactElement } from "react";
import type { Box, Point } from "../../../table/map/geometry.ts";
import { projectUnwrapped, WORLD_PROJECTION } from "../../../table/map/projection.ts";

type Position = readonly [lon: number, lat: number];

interface Sector {
  region: Region;
  tint: string;
  outline: Point[];
  label: Box;
}

const FONT_SIZE = 19;
const LETTER_WIDTH = FONT_SIZE * 0.6;
const WEST = WORLD_PROJECTION.west;
/** Past the edges of the chart, which a tall screen shows too. */
const NORTH = 90;
const SOUTH = -80;
const EAST = WEST + 360;

/** Each runs from north to south, or from west to east. */
const BORDERS = {
  isthmus: [
    [WEST, 14.5],
    [-27, 14.5],
  ],
  northAtlantic: [
    [-36, NORTH],
    [-36, 32],
  ],
  midAtlantic: [
    [-36, 32],
    [-27, 14.5],
  ],
  southAtlantic: [
    [-27, 14.5],
    [-19, -8],
    [-19, SOUTH],
  ],
  mediterranean: [
    [-36, 32],
    [-4, 32],
    [4, 41],
    [15, 41],
    [21, 35.5],
    [36, 35.5],
  ],
  urals: [
    [49, NORTH],
    [49, 51],
    [36, 35.5],
  ],
  redSea: [
    [36, 35.5],
    [37, 24],
    [44, 14],
    [60, 14],
    [60, SOUTH],
  ],
  farEast: [
    [112, NORTH],
    [112, 58],
    [128, 50],
    [128, 43],
    [97, 31],
    [97, SOUTH],
  ],
} satisfies Record<string, Position[]>;

function pointAt([lon, lat]: Position): Point {
  return projectUnwrapped(WORLD_PROJECTION, lon, lat);
}

function sector(region: Region, tint: string, name: Position, ...edges: Position[][]): Sector {
  const label = { ...pointAt(name), width: regionName(region).length * LETTER_WIDTH, height: FONT_SIZE };
  return { region, tint, label, outline: edges.flat().map(pointAt) };
}

const { isthmus, northAtlantic, southAtlantic, mediterranean, urals, redSea, farEast } = BORDERS;

export const SECTORS: readonly Sector[] = [
  sector("north-america", "#4f83c2", [-140, 23], [[WEST, NORTH]], northAtlantic, isthmus.toReversed()),
  sector("south-america", "#5d9a4c", [-125, -12], isthmus, southAtlantic, [[WEST, SOUTH]]),
  sector("europe", "#9a62b3", [-23, 44.5], northAtlantic, mediterranean, urals.toReversed()),
  sector("africa", "#d69a1e", [-2, -31], mediterranean, redSea, southAtlantic.toReversed()),
  sector("asia", "#c9583c", [78, -20], urals, redSea, farEast.toReversed()),
  sector("pacific", "#2a9d9a", [168, 15], farEast, [
    [EAST, SOUTH],
    [EAST, NORTH],
  ]),
];

function pathThrough(points: readonly Point[]): string {
  return `M${points.map(({ x, y }) => `${Math.round(x)} ${Math.round(y)}`).join("L")}`;
}

/** The six regions, each ruled off and named, so that the tints carry no meaning alone. */
export const SECTOR_LINES: ReactElement = (
  <g>
    {SECTORS.map(({ region, tint, outline, label }) => (
      <g key={region}>
        <path d={pathThrough(outline)} fill={tint} fillOpacity={0.085} />
        <text className="sector-name" x={label.x} y={label.y} fontSize={FONT_SIZE}>
          {regionName(region).toUpperCase()}
        </text>
      </g>
    ))}
    <path
      className="sector-border"
      d={Object.values<Position[]>(BORDERS)
        .map((border) => pathThrough(border.map(pointAt)))
        .join("")}
    />
  </g>
);
