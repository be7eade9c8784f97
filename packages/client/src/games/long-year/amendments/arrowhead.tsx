import type { ReactNode } from "react";
import { pointOn, type Stroke } from "../../../table/map/routes.ts";

/** Halfway along each stroke, pointing the way that it runs. */
export function Arrowhead({ strokes }: { strokes: readonly Stroke[] }): ReactNode {
  return strokes.map((stroke) => {
    const [{ x, y }, ahead] = [pointOn(stroke, 0.5), pointOn(stroke, 0.52)];
    const degrees = (Math.atan2(ahead.y - y, ahead.x - x) * 180) / Math.PI;
    return <path key={x} d="M-4-5 3 0-4 5" transform={`translate(${x} ${y}) rotate(${degrees})`} />;
  });
}
