import { type ZoomTransform, zoomIdentity } from "d3-zoom";
import {
  type CSSProperties,
  type MouseEvent,
  type ReactNode,
  type Ref,
  type RefObject,
  useEffectEvent,
  useImperativeHandle,
  useLayoutEffect,
  useRef,
  useState,
} from "react";
import { Backdrop } from "./backdrop.tsx";
import { attachCamera, type Camera } from "./camera.ts";
import type { Chart } from "./chart.ts";
import { Cities, type CityAppearances } from "./cities.tsx";
import { distance, gap, nearest, type Point } from "./geometry.ts";
import { type Piece, Pieces, Tethers, usePlacement } from "./pieces.tsx";
import type { Season } from "./season.tsx";
import { type Trail, Trails } from "./trails.tsx";
import "./map.css";

interface GameMapProps extends CityAppearances {
  chart: Chart;
  landUrl: string;
  /** Only in a campaign. */
  season?: Season;
  /** The map's name for a screen reader. */
  label: string;
  /** The city that a small screen starts on. */
  home: string;
  /** More cities that it starts with in sight, however far it must draw back. */
  inSight?: readonly string[];
  pieces: readonly Piece[];
  trails: readonly Trail[];
  /** SVG in map units, below the cities and above the pieces. */
  under?: ReactNode;
  over?: ReactNode;
  /** HTML that stays beside a city as the map moves. */
  callout?: { city: string; content: ReactNode };
  /** `null` is the open sea. */
  onPick(city: string | null): void;
  onHover(city: string | null): void;
  ref?: Ref<MapHandle>;
}

export interface MapHandle extends Pick<Camera, "zoomBy" | "showAll" | "settle"> {
  reveal(city: string): void;
}

/** In pixels: half of a 44 px target, with a little to spare. */
const FINGER_REACH = 26;
const CALLOUT_ROOM = 370;
/** In map units. */
const SOUTHERN_MARGIN = 52;

interface ViewportProps {
  chart: Chart;
  home: Point;
  inSight: readonly Point[];
  camera: RefObject<Camera | null>;
  callout: GameMapProps["callout"];
  children: ReactNode;
}

/** Holds the camera's position, so that panning draws nothing else again. */
function Viewport({ chart, home, inSight, camera, callout, children }: ViewportProps): ReactNode {
  const frame = useRef<HTMLDivElement>(null);
  const [{ transform, glide }, setPose] = useState({ transform: zoomIdentity, glide: false });
  const fit = useEffectEvent(() => camera.current?.fit([home, ...inSight]));

  useLayoutEffect(() => {
    if (!frame.current) return;
    const onMove = (next: ZoomTransform, gliding: boolean): void =>
      setPose({ transform: next, glide: gliding });
    // A short window does without the ocean south of the last city.
    const height = Math.max(...chart.places.map(({ y }) => y)) + SOUTHERN_MARGIN;
    const attached = attachCamera(frame.current, { width: chart.projection.width, height }, onMove);
    camera.current = attached;
    fit();
    const observer = new ResizeObserver(() => fit());
    observer.observe(frame.current);
    return () => {
      observer.disconnect();
      attached.detach();
    };
  }, [chart, camera]);

  const anchor = callout && chart.byId.get(callout.city);
  const [x, y] = transform.apply([anchor?.x ?? 0, anchor?.y ?? 0]);
  const { clientHeight = 1 } = frame.current ?? {};
  // Where either side has room, the one away from home leaves the route in sight.
  const fitsWest = x > CALLOUT_ROOM;
  const fitsEast = x < innerWidth - CALLOUT_ROOM || !fitsWest;
  const beside = { "--x": `${x}px`, "--y": `${y}px`, "--share": Math.min(1, Math.max(0, y / clientHeight)) };
  return (
    <div className="map">
      <div ref={frame} className="map-frame">
        <div
          className="map-sheet"
          data-glide={glide || undefined}
          style={{ transform: `translate(${transform.x}px, ${transform.y}px) scale(${transform.k})` }}
        >
          {children}
        </div>
      </div>
      {anchor && (
        <div
          className="map-callout"
          data-side={fitsEast && (!fitsWest || anchor.x >= home.x) ? "e" : "w"}
          style={beside as CSSProperties}
        >
          {callout.content}
        </div>
      )}
    </div>
  );
}

/** A map that knows no rules: it is given cities, pieces and targets, and says which city was picked. */
export function GameMap(props: GameMapProps): ReactNode {
  const {
    chart,
    landUrl,
    season,
    label,
    home,
    inSight = [],
    pieces,
    trails,
    under,
    over,
    callout,
    onPick,
    onHover,
    ref,
    ...appearances
  } = props;
  const camera = useRef<Camera>(null);
  const placed = usePlacement(chart, pieces);
  const { width, height } = chart.projection;

  useImperativeHandle(ref, () => ({
    zoomBy: (factor) => camera.current?.zoomBy(factor),
    showAll: () => camera.current?.showAll(),
    settle: () => camera.current?.settle(),
    reveal(city) {
      const place = chart.byId.get(city);
      if (place) camera.current?.reveal(place);
    },
  }));

  /** A city's name, its pieces and a signpost to it all stand for the city. */
  function cityUnder({ clientX, clientY }: MouseEvent): string | null {
    if (!camera.current) return null;
    const point = camera.current.toMap({ x: clientX, y: clientY });
    const closest = nearest(point, chart.places);
    const touched =
      placed.find(({ box }) => gap(point, box) === 0)?.piece.city ??
      chart.places.find((place) => gap(point, place.label) === 0)?.id ??
      chart.signposts.find((post) => gap(point, post) < 6)?.city;
    const reach = Math.max(24, FINGER_REACH / camera.current.scale());
    return touched ?? (closest && distance(point, closest) <= reach ? closest.id : null);
  }

  function onClick(event: MouseEvent): void {
    // A screen reader's click has no position to speak of.
    const pressed = event.detail === 0 ? (event.target as Element).closest("[data-city]") : null;
    onPick(pressed?.getAttribute("data-city") ?? cityUnder(event));
  }

  return (
    <Viewport
      chart={chart}
      camera={camera}
      callout={callout}
      inSight={inSight.flatMap((city) => chart.byId.get(city) ?? [])}
      home={chart.byId.get(home) ?? { x: 0, y: 0 }}
    >
      <Backdrop chart={chart} landUrl={landUrl} season={season} />
      {/* biome-ignore lint/a11y/useKeyWithClickEvents: each city takes its own keys */}
      <svg
        className="map-play"
        width={width}
        height={height}
        role="application"
        aria-label={label}
        onClick={onClick}
        onPointerMove={(event) => event.pointerType === "mouse" && onHover(cityUnder(event))}
        onPointerLeave={() => onHover(null)}
      >
        {under}
        <Trails chart={chart} trails={trails} />
        <Tethers chart={chart} placed={placed} />
        <Cities
          {...appearances}
          chart={chart}
          home={home}
          onPick={onPick}
          onFocus={(city) => camera.current?.reveal(city)}
        />
        <Pieces chart={chart} placed={placed} />
        {over}
      </svg>
    </Viewport>
  );
}
