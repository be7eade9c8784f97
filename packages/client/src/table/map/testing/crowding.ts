import { distance, overlap } from "../geometry.ts";
import { pointOn } from "../routes.ts";

export function collisions(boxes) {
  return boxes.flatMap((a, index) => boxes.slice(index + 1).flatMap((b) => (overlap(a, b) ? [[a, b]] : [])));
}

/** Each route with a city that it runs through and does not serve. */
export function grazes(chart) {
  return chart.routes.flatMap(({ ends, strokes }) => {
    const ink = strokes.flatMap((stroke) => Array.from({ length: 50 }, (_, n) => pointOn(stroke, n / 50)));
    const others = chart.places.filter(({ id }) => !ends.includes(id));
    return others
      .filter((city) => ink.some((point) => distance(point, city) < 14))
      .map(({ id }) => [ends, id]);
  });
}
