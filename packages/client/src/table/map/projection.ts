import type { Point, Size } from "./geometry.ts";

/** Miller's cylinder, widened where the cities crowd and narrowed over the Pacific. */
export interface Projection extends Size {
  /** The longitude of the left edge. The map goes once round the world. */
  west: number;
  north: number;
  south: number;
  /** The longitude that gets the most room, and how much more: 0 is none, and 1 leaves none opposite. */
  crowded: number;
  widening: number;
}

export const WORLD_PROJECTION: Projection = {
  width: 1400,
  height: 760,
  west: -168,
  north: 77,
  south: -50,
  crowded: 45,
  widening: 0.2,
};

const RADIANS = Math.PI / 180;

function miller(lat: number): number {
  return Math.log(Math.tan(Math.PI / 4 + 0.4 * lat * RADIANS));
}

/** Longitudes run from `west` to `west + 360`; one outside that range lands off the map. */
export function projectUnwrapped(projection: Projection, lon: number, lat: number): Point {
  const { width, height, west, north, south, crowded, widening } = projection;
  const widened = (at: number): number => at * RADIANS + widening * Math.sin((at - crowded) * RADIANS);
  return {
    x: ((widened(lon) - widened(west)) / (2 * Math.PI)) * width,
    y: ((miller(north) - miller(lat)) / (miller(north) - miller(south))) * height,
  };
}

export function project(projection: Projection, lon: number, lat: number): Point {
  return projectUnwrapped(projection, lon < projection.west ? lon + 360 : lon, lat);
}
