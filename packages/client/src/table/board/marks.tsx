import { seatAt } from "@feverline/rules/engine/state";
import type { SeatId } from "@feverline/rules/engine/vocabulary";
import type { ReactNode } from "react";
import type { Desk } from "../desk.ts";
import type { Chart } from "../map/chart.ts";
import { textSize } from "../map/lettering.ts";
import type { Piece } from "../map/pieces.tsx";
import type { Beat } from "../playback/playback.ts";
import { lastWord } from "../plugin/kit.ts";
import type { TableScene } from "../scene.ts";
import { percent, seatAppearance } from "../words.tsx";

const PIN = "M0 20C-4 14-14.5 9.5-14.5 0a14.5 14.5 0 1 1 29 0C14.5 9.5 4 14 0 20Z";

function pawn(scene: TableScene, seat: SeatId): Piece {
  const { colour, portrait } = seatAppearance(scene, seat);
  return {
    key: `pawn-${seat}`,
    city: seatAt(scene.view, seat).city,
    side: "n",
    width: 32,
    height: 36,
    pointer: (
      <path className="pawn" d={PIN} fill={colour} data-active={scene.view.active === seat || undefined} />
    ),
    art: (
      <g transform="translate(-12 -12)">
        <g className="pawn-face">{portrait(24)}</g>
      </g>
    ),
  };
}

export function pawns(scene: TableScene): Piece[] {
  return scene.view.seats.map((_, seat) => pawn(scene, seat));
}

export function chanceTags(scene: TableScene): Piece[] {
  const chances = lastWord(scene, (plugin) => plugin.chances?.(scene)) ?? [];
  return [...chances].map(([city, chance]) => ({
    key: `chance-${city}`,
    city,
    side: "e",
    width: 36,
    height: 17,
    art: (
      <g className="chance" data-high={chance >= 0.2 || undefined}>
        <rect x={-17} y={-8} width={34} height={16} rx={8} />
        <text>{percent(chance)}</text>
      </g>
    ),
  }));
}

const TAG_FONT_SIZE = 12;

/** Says whose each ping is. */
export function pingTags(scene: TableScene, pings: Desk["pings"]): Piece[] {
  return pings.map(({ key, seat, city }) => {
    const { title, colour } = seatAppearance(scene, seat);
    const width = textSize(title, TAG_FONT_SIZE).width + 14;
    const art = (
      <g className="ping-tag">
        <rect x={-width / 2} y={-10} width={width} height={20} rx={10} fill={colour} />
        <text fontSize={TAG_FONT_SIZE}>{title}</text>
      </g>
    );
    return { key: `ping-${key}`, city, side: "n", width, height: 24, art };
  });
}

interface RipplesProps {
  scene: TableScene;
  chart: Chart;
  pings: Desk["pings"];
  beat: Beat | null;
}

/** Rings that spread from a city: where an event is happening, and where someone has pinged. */
export function Ripples({ scene, chart, pings, beat }: RipplesProps): ReactNode {
  const stage = beat?.city === undefined ? undefined : chart.byId.get(beat.city);
  return (
    <g className="ripples">
      {stage && (
        <circle key={beat?.key} className="ripple" data-tone={beat?.tone} cx={stage.x} cy={stage.y} r={46} />
      )}
      {pings.map(({ key, seat, city }) => {
        const place = chart.byId.get(city);
        const style = { color: seatAppearance(scene, seat).colour };
        return (
          place && (
            <circle
              key={key}
              className="ripple"
              data-ping={city}
              cx={place.x}
              cy={place.y}
              r={52}
              style={style}
            />
          )
        );
      })}
    </g>
  );
}
