import { MONTH_NAMES } from "@feverline/rules/campaign/record";
import type { ReactElement } from "react";
import { type Drawing, fill, INK, inked, line, Marks, moved, oval, PAPER } from "../../../ui/art/drawing.tsx";
import { STEEL, WOOD } from "../../../ui/art/scenery.ts";
import { deskLamp, MANILA, RED_INK, typewriter } from "../cast/props.ts";

const DESK = 138;
const FLAKES = "M236 32h0M252 46h0M268 30h0M286 50h0M300 36h0M314 48h0M240 54h0";

/** What shows through the pavement window, from winter round to autumn. */
const SEASONS = [
  {
    wall: "#aab4ae",
    sky: "#5d7391",
    weather: [line(PAPER, 3.4, FLAKES), fill(PAPER, "M226 58q48-8 96 0v8h-96Z")],
  },
  {
    wall: "#b7c2a3",
    sky: "#a9c7cf",
    weather: [line(PAPER, 1.4, FLAKES.replaceAll("h0", "l-3 8")), fill("#6f9a56", "M226 61h96v5h-96Z")],
  },
  {
    wall: "#d8cba0",
    sky: "#8fcbe0",
    weather: [fill("#f7d560", oval(298, 40, 11)), fill("#8aa84f", "M226 60h96v6h-96Z")],
  },
  {
    wall: "#c4ab8c",
    sky: "#e3b583",
    weather: [line("#a8481e", 4, FLAKES.replaceAll("h0", "l3 2")), fill("#96492f", "M226 61h96v5h-96Z")],
  },
] as const;

function cabinet(x: number): Drawing {
  return [30, 66, 102].flatMap((y) => [
    inked("#6f8274", `M${x} ${y}h54v36H${x}Z`),
    inked(PAPER, `M${x + 19} ${y + 7}h16v8h-16Z`),
    inked(STEEL, `M${x + 16} ${y + 21}h22v4h-22Z`),
  ]);
}

function drawOffice(month: number): Drawing {
  const { wall, sky, weather } = SEASONS[Math.floor((month % 12) / 3)] ?? SEASONS[0];
  const folders = [...Array(month).keys()].map((place) =>
    inked(place % 4 === 3 ? RED_INK : MANILA, `M${396 + ((place * 5) % 7)} ${DESK - 5 * place}v-5h50v5Z`),
  );
  return [
    fill(wall, "M-80 0h800v160H-80Z"),
    line("#7d7a6c", 6, "M-80 10h800M470 10v130"),
    ...[-128, -74, -20, 34, 88, 142, 490, 544, 598, 652, 706].flatMap(cabinet),
    inked(sky, "M226 24h96v42h-96Z"),
    ...weather,
    line(INK, 2.4, "M226 24h96v42h-96ZM258 24v42M290 24v42"),
    inked(PAPER, "M352 26h48v46h-48Z"),
    inked(RED_INK, "M352 26h48v15h-48Z"),
    fill(WOOD, `M-80 ${DESK}h800v22H-80Z`),
    line(INK, 1.2, `M-80 ${DESK}h800`),
    ...typewriter(312, DESK),
    ...deskLamp(238, DESK),
    ...moved(`translate(368 ${DESK})`, line(INK, 2, oval(9, -8, 4)), inked(PAPER, "M-8-15H8V0H-8Z")),
    ...folders,
  ];
}

/** The records office in a month of 1961: the pile of folders grows with the year. */
export function Basement({ month }: { month: number }): ReactElement {
  return (
    <svg viewBox="-80 14 800 140" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      <Marks drawing={drawOffice(month)} />
      <g textAnchor="middle" fontFamily="Courier Prime, Courier New, monospace" fontWeight={700}>
        <text x={376} y={37.5} fontSize={11} fill={PAPER}>
          1961
        </text>
        <text x={376} y={63} fontSize={20} fill={INK}>
          {MONTH_NAMES[month - 1]?.slice(0, 3).toUpperCase()}
        </text>
      </g>
    </svg>
  );
}
