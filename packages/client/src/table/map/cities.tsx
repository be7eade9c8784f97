import { type KeyboardEvent, type ReactNode, useRef, useState } from "react";
import type { Chart, Place } from "./chart.ts";
import { nextToward, type Side } from "./geometry.ts";
import { LABEL_FONT_SIZE } from "./lettering.ts";

export interface CityAppearances {
  /** SVG, centred on the origin and at most `MARKER_SIZE` across. */
  marker(city: string): ReactNode;
  /** Everything about the city, in words. */
  describe(city: string): string;
  /** The cities to invite a press on. */
  targets: ReadonlySet<string>;
  /** Digits to write in markers, such as the steps of a route. */
  digits: ReadonlyMap<string, number>;
  /** Whether the cities that are no target should fade. */
  choosing: boolean;
  lit: ReadonlySet<string>;
  selected: string | null;
}

interface CitiesProps extends CityAppearances {
  chart: Chart;
  /** Where the keyboard enters the map. */
  home: string;
  onPick(city: string): void;
  onFocus(city: Place): void;
}

const ARROWS: Record<string, Side> = { ArrowUp: "n", ArrowRight: "e", ArrowDown: "s", ArrowLeft: "w" };
const TYPING_PAUSE_MS = 1200;

function plain(name: string): string {
  return name
    .normalize("NFD")
    .replace(/[^a-z]/gi, "")
    .toLowerCase();
}

export function Cities({ chart, home, onPick, onFocus, ...appearances }: CitiesProps): ReactNode {
  const group = useRef<SVGGElement>(null);
  const typed = useRef({ letters: "", atMs: 0 });
  const [focused, setFocused] = useState<string | null>(null);

  function spelled({ key, timeStamp }: KeyboardEvent): Place | undefined {
    const earlier = timeStamp - typed.current.atMs < TYPING_PAUSE_MS ? typed.current.letters : "";
    typed.current = { letters: earlier + plain(key), atMs: timeStamp };
    return chart.places.find(({ name }) => plain(name).startsWith(typed.current.letters));
  }

  function onKeyDown(event: KeyboardEvent, city: Place): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const side = ARROWS[event.key];
    if (event.key === "Enter" || event.key === " ") {
      typed.current.letters = "";
      onPick(city.id);
    } else if (side || /^\p{L}$/u.test(event.key)) {
      const next = side ? nextToward(city, side, chart.places) : spelled(event);
      if (next) group.current?.querySelector<SVGGElement>(`[data-city="${CSS.escape(next.id)}"]`)?.focus();
    } else {
      return;
    }
    event.preventDefault();
    event.stopPropagation();
  }

  return (
    <g ref={group} data-choosing={appearances.choosing || undefined}>
      {chart.places.map((city) => (
        <g key={city.id} className="map-city" data-target={appearances.targets.has(city.id) || undefined}>
          <text className="map-label" x={city.label.x} y={city.label.y} fontSize={LABEL_FONT_SIZE}>
            {city.name}
          </text>
          {/* biome-ignore lint/a11y/useSemanticElements: SVG has no button element */}
          <g
            role="button"
            tabIndex={city.id === (focused ?? home) ? 0 : -1}
            aria-label={appearances.describe(city.id)}
            data-city={city.id}
            data-lit={appearances.lit.has(city.id) || undefined}
            data-selected={appearances.selected === city.id || undefined}
            transform={`translate(${city.x} ${city.y})`}
            onKeyDown={(event) => onKeyDown(event, city)}
            onBlur={() => setFocused(null)}
            onFocus={(event) => {
              setFocused(city.id);
              if (event.currentTarget.matches(":focus-visible")) onFocus(city);
            }}
          >
            <circle className="map-hit" r={24} />
            <circle className="map-ring" r={15.5} />
            {appearances.marker(city.id)}
            <text className="map-cost">{appearances.digits.get(city.id)}</text>
          </g>
        </g>
      ))}
    </g>
  );
}
