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
/** In pixels: how much of the map a drag must leave in the frame. */
const LEAST_IN_SIGHT = 110;

export interface Camera {
  /** Call when the frame has a new size. One that is too small for the whole map starts on these points. */
  fit(points: readonly Point[]): void;
  /** Pans, if it must, until the point is in sight, and clear of whatever is marked `data-over-map`. */
  reveal(point: Point): void;
  /** Takes back a drag that left the map hanging over an edge. */
  settle(): void;
  zoomBy(factor: number): void;
  showAll(): void;
  toMap(screen: Point): Point;
  scale(): number;
  detach(): void;
}

function spanOf(places: readonly number[]): { middle: number; room: number } {
  const [least, most] = [Math.min(...places), Math.max(...places)];
  return { middle: (least + most) / 2, room: most > least ? most - least + 2 * EDGE_MARGIN : 0 };
}

/** How far down the frame can be seen, at this distance from its left edge. */
function clearHeight(frame: HTMLElement, x: number): number {
  const { left, top, height } = frame.getBoundingClientRect();
  const covers = [...document.querySelectorAll("[data-over-map]")]
    .map((cover) => cover.getBoundingClientRect())
    .filter(
      (box) =>
        box.height > 0 && box.left - EDGE_MARGIN / 2 < left + x && left + x < box.right + EDGE_MARGIN / 2,
    )
    .filter((box) => box.top > top + EDGE_MARGIN / 2);
  return Math.min(height, ...covers.map((box) => box.top - top));
}

/** `glide` is false while a finger or the wheel moves the map, which must then follow at once. */
export function attachCamera(
  frame: HTMLElement,
  map: Size,
  onMove: (transform: ZoomTransform, glide: boolean) => void,
): Camera {
  const surface = select(frame);
  let gliding = true;
  let dragging = false;
  let fitted = { width: 0, whole: 0 };
  const behaviour = zoom<HTMLElement, unknown>()
    .clickDistance(6)
    .on("start", ({ sourceEvent }) => {
      if (sourceEvent) dragging = sourceEvent.type !== "wheel";
    })
    .on("end", ({ sourceEvent }) => {
      if (sourceEvent) dragging = false;
    })
    .on("zoom", (event) => onMove(event.transform, gliding && !event.sourceEvent));
  surface.call(behaviour).on("dblclick.zoom", null);

  const wholeScale = (): number => Math.min(frame.clientWidth / map.width, frame.clientHeight / map.height);
  const axis = (offset: number, room: number, length: number): number => {
    // By hand it goes much further, so that no panel, however large, can keep a city out of sight.
    if (dragging) return Math.min(room - LEAST_IN_SIGHT, Math.max(LEAST_IN_SIGHT - length, offset));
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
    fit(points) {
      const whole = wholeScale();
      if (whole === 0) return;
      behaviour.scaleExtent([whole, Math.max(whole, LARGEST_SCALE)]);
      const now = zoomTransform(frame);
      // A frame that only grew or shrank in height keeps the part of the map that the player chose.
      const keep = frame.clientWidth === fitted.width && now.k > Math.max(whole, fitted.whole);
      const [across, down] = [spanOf(points.map(({ x }) => x)), spanOf(points.map(({ y }) => y))];
      const home = { x: across.middle, y: down.middle };
      const close = Math.min(CLOSE_SCALE, frame.clientWidth / across.room, frame.clientHeight / down.room);
      const k = whole >= LEGIBLE_SCALE ? whole : Math.max(whole, close);
      fitted = { width: frame.clientWidth, whole };
      gliding = false;
      behaviour.transform(surface, constrain(keep ? now : centred(home, k, frame.clientHeight)));
      gliding = true;
    },
    reveal(point) {
      const now = zoomTransform(frame);
      const [x, y] = now.apply([point.x, point.y]);
      const margin = Math.min(EDGE_MARGIN, clearHeight(frame, x) / 3);
      const isInSight = x > margin && x < frame.clientWidth - margin && y > margin;
      if (isInSight && y < clearHeight(frame, x) - margin) return;
      const held = constrain(centred(point, now.k, frame.clientHeight));
      const [heldX, heldY] = held.apply([point.x, point.y]);
      const height = clearHeight(frame, heldX);
      // Under a panel, the southern cities can only be seen by going past the edge.
      const lowest = Math.max(height / 2, height - 2 * EDGE_MARGIN);
      const lift = height < frame.clientHeight ? Math.min(0, lowest - heldY) : 0;
      behaviour.transform(surface, held.translate(0, lift / now.k));
    },
    settle: () => behaviour.transform(surface, constrain(zoomTransform(frame))),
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
