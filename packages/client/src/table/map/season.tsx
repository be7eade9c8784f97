import "./season.css";
import { MONTH_NAMES, MONTHS } from "@feverline/rules/campaign/record";
import { type ReactElement, useId } from "react";
import { catalogue } from "../../ui/text/catalogue.ts";
import type { Chart } from "./chart.ts";
import { northernSeason } from "./climate.ts";
import { bandsOf, blotOf, cracksOf, reachOf, signsOf, type Wounds } from "./terrain.ts";

const t = catalogue("map-season", {
  winter: "Winter in the north, summer in the south",
  spring: "Spring in the north, autumn in the south",
  summer: "Summer in the north, winter in the south",
  autumn: "Autumn in the north, spring in the south",
});

export interface Season {
  month: number;
  wounds: Wounds;
}

/** What a year on the table does to a map, in the open sea: from which month, and the mark. */
const WEAR: readonly (readonly [month: number, kind: string, path: string])[] = [
  [3, "fold", "M700-200v1200"],
  [4, "ring", "M96 446a36 35 0 1 1 1 1M70 424a35 35 0 0 0 60 24m22 12h1m7-9h0"],
  [6, "fold", "M0 380h1400"],
  [7, "ring", "M930 676a36 35 0 1 1 1 1M918 650a35 35 0 0 0 54 30m18 8h1"],
  [8, "fold", "M350-200v1200M1050-200v1200"],
  [9, "tear", "M700 770l-4-22 7-16-6-18 4-14"],
  [10, "tape", "M672 716l54-10 4 20-54 10Z"],
  [11, "ring", "M112 470a36 35 0 1 1 1 1"],
  [12, "tear", "M1400 380l-20-5-16 8-18-6-14 3"],
  [12, "tape", "M1356 352l20 3-8 54-20-3Z"],
];

/** In the empty South Pacific: the month, and a box struck off for each that has gone. */
function Cartouche({ month }: { month: number }): ReactElement {
  const boxes = (count: number, shape: string): string =>
    Array.from({ length: count }, (_, place) => `M${place * 14 - 83} 14${shape}`).join("");
  return (
    <g className="map-cartouche" transform="translate(146 636)">
      <text className="map-month" y={-22}>
        {MONTH_NAMES[month - 1]}
      </text>
      <text>{t(northernSeason(month))}</text>
      <path d={boxes(MONTHS, "h11v11h-11Z") + boxes(month - 1, "l11 11m0-11l-11 11")} />
    </g>
  );
}

/** The month and its lasting damage, painted on the land and under every route, name and piece. */
export default function SeasonLayer({
  chart,
  landUrl,
  month,
  wounds,
}: Season & { chart: Chart; landUrl: string }): ReactElement {
  const id = useId();
  const bands = bandsOf(chart, month);
  const [top, bottom] = [bands[0]?.y ?? 0, bands.at(-1)?.y ?? 1];
  const wounded = chart.places.flatMap((place) =>
    wounds[place.id] ? { ...place, depth: wounds[place.id] ?? 0 } : [],
  );
  const blots = (least: number, share: number): string =>
    wounded.map((city) => (city.depth >= least ? blotOf(city, reachOf(city.depth) * share) : "")).join("");
  return (
    <g className="map-season" data-month={month}>
      <linearGradient id={`${id}tint`} gradientUnits="userSpaceOnUse" x2={0} y1={top} y2={bottom}>
        {bands.map(({ y, cover }) => (
          <stop key={y} offset={(y - top) / (bottom - top)} data-cover={cover} />
        ))}
      </linearGradient>
      <pattern
        id={`${id}ash`}
        className="map-ash"
        width={5}
        height={5}
        patternUnits="userSpaceOnUse"
        patternTransform="rotate(45)"
      >
        <path d="M1.5 1.5h0M4 3.5h0" />
      </pattern>
      <clipPath id={`${id}land`}>
        <use href={`${landUrl}#land`} />
      </clipPath>
      <use className="map-cover" href={`${landUrl}#land`} fill={`url(#${id}tint)`} />
      <g clipPath={`url(#${id}land)`}>
        {[...signsOf(chart, bands, wounds)].map(([cover, path]) => (
          <path key={cover} className="map-sign" data-cover={cover} d={path} />
        ))}
        <path className="map-wound" d={blots(1, 1)} />
        <path className="map-wound" d={blots(2, 0.8)} />
        <path className="map-wound" d={blots(4, 0.6)} />
        <path d={blots(2, 1)} fill={`url(#${id}ash)`} />
        <path className="map-cracks" d={wounded.map((city) => cracksOf(city, city.depth)).join("")} />
      </g>
      {WEAR.map(
        ([from, kind, path]) =>
          month >= from && <path key={path} className="map-wear" data-wear={kind} d={path} />,
      )}
      <Cartouche month={month} />
    </g>
  );
}
