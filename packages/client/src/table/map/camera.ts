import { select } from "d3-selection";
import { type ZoomTransform, zoom, zoomIdentity, zoomTransform } from "d3-zoom";
import type { Point, Size } from "./geometry.ts";

/** Below this scale the names cannot be read, so a small screen starts on a part of the map. */
const LEGIBLE_SCALE = 0.62;
const CLOSE_SCALE = 0.92;
const LARGEST_SCALE = 2.6;
/** In pixels: how far past its edge the map can be pulled, to get a city out from under a control. */
const OVERSCROLL = 70;
const EDGE_MARGIN = 64;

export interface Camera {
  /** Call when the frame has a new size. */
  fit(home: Point): void;
  /** Pans, if it must, until the point is in sight. `coveredBelow` is the height that a sheet hides. */
  reveal(point: Point, coveredBelow?: number): void;
  zoomBy(factor: number): void;
  showAll(): void;
  toMap(screen: Point): Point;
  scale(): number;
  detach(): void;
}

/** `glide` is false while a finger or the wheel moves the map, which must then follow at once. */
export function attachCamera(
  frame: HTMLElement,
  map: Size,
  onMove: (transform: ZoomTransform, glide: boolean) => void,
): Camera {
  const surface = select(frame);
  let gliding = true;
  let fitted = { width: 0, whole: 0 };
  const behaviour = zoom<HTMLElement, unknown>()
    .clickDistance(6)
    .on("zoom", (event) => onMove(event.transform, gliding && !event.sourceEvent));
  surface.call(behaviour).on("dblclick.zoom", null);

  const wholeScale = (): number => Math.min(frame.clientWidth / map.width, frame.clientHeight / map.height);
  const axis = (offset: number, room: number, length: number): number => {
    if (length <= room + 1) return (room - length) / 2;
    return Math.min(OVERSCROLL, Math.max(room - length - OVERSCROLL, offset));
  };
  const constrain = ({ x, y, k }: ZoomTransform): ZoomTransform =>
    zoomIdentity
      .translate(axis(x, frame.clientWidth, map.width * k), axis(y, frame.clientHeight, map.height * k))
      .scale(k);
  behaviour.constrain(constrain);

  const centred = (point: Point, k: number, height: number): ZoomTransform =>
    zoomIdentity.translate(frame.clientWidth / 2 - point.x * k, height / 2 - point.y * k).scale(k);

  return {
    fit(home) {
      const whole = wholeScale();
      if (whole === 0) return;
      behaviour.scaleExtent([whole, Math.max(whole, LARGEST_SCALE)]);
      const now = zoomTransform(frame);
      // A frame that only grew or shrank in height keeps the part of the map that the player chose.
      const keep = frame.clientWidth === fitted.width && now.k > Math.max(whole, fitted.whole);
      const k = whole >= LEGIBLE_SCALE ? whole : CLOSE_SCALE;
      fitted = { width: frame.clientWidth, whole };
      gliding = false;
      behaviour.transform(surface, constrain(keep ? now : centred(home, k, frame.clientHeight)));
      gliding = true;
    },
    reveal(point, coveredBelow = 0) {
      const now = zoomTransform(frame);
      const [x, y] = now.apply([point.x, point.y]);
      const height = frame.clientHeight - coveredBelow;
      const margin = Math.min(EDGE_MARGIN, height / 3);
      if (x > margin && x < frame.clientWidth - margin && y > margin && y < height - margin) return;
      const wanted = centred(point, now.k, height);
      const held = constrain(wanted);
      // Under a sheet, the southern cities can only be seen by going past the edge.
      const next = coveredBelow > 0 ? held.translate(0, Math.min(0, wanted.y - held.y) / now.k) : held;
      behaviour.transform(surface, next);
    },
    zoomBy: (factor) => behaviour.scaleBy(surface, factor),
    showAll: () => behaviour.scaleTo(surface, wholeScale()),
    toMap(screen) {
      const { left, top } = frame.getBoundingClientRect();
      const [x, y] = zoomTransform(frame).invert([screen.x - left, screen.y - top]);
      return { x, y };
    },
    scale: () => zoomTransform(frame).k,
    detach: () => surface.on(".zoom", null),
  };
}
