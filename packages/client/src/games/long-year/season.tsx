import type { ReactElement } from "react";
import { type Drawing, fill, INK, inked, line, Marks, moved, oval, PAPER } from "../../ui/art/drawing.tsx";

type Weather = "snow" | "birds" | "rain" | "clear" | "leaves" | "stars";

/** Sky, far hills, near shore and water. */
const MONTHS: readonly [string, string, string, string, Weather][] = [
  ["#b9cbd9", "#e8eef1", "#f8f9f6", "#5d7f96", "snow"],
  ["#c9d2da", "#a9b8c0", "#e9ece6", "#64879a", "snow"],
  ["#d5e5e2", "#9db8ad", "#a9bf8a", "#5f9aa3", "birds"],
  ["#cfe6ea", "#93bba3", "#8fb877", "#4f9dab", "rain"],
  ["#c4e4ee", "#7fb39a", "#6fa765", "#3f97ab", "birds"],
  ["#8fa5ad", "#5f8a80", "#47805a", "#3d7482", "rain"],
  ["#f9e4ad", "#d6b877", "#b9b25c", "#3c9bb0", "clear"],
  ["#f8cf96", "#d99a66", "#c9a04f", "#3f8ea3", "clear"],
  ["#f1d9b8", "#bf9a7a", "#b98d45", "#4e8796", "birds"],
  ["#e9c4a4", "#a9705a", "#b5622f", "#53788a", "leaves"],
  ["#a9a9b8", "#77768c", "#8a7c74", "#4b6478", "snow"],
  ["#25365a", "#4a5f8c", "#dfe6ee", "#1b2a48", "stars"],
];

/** Scattered without a pattern that the eye can find. */
function scatter(count: number, shape: (x: number, y: number) => string): string {
  return Array.from({ length: count }, (_, n) =>
    shape((n * 167 + n * n * 13) % 640, 8 + ((n * n * 29) % 170)),
  ).join("");
}

const WEATHER: Record<Weather, Drawing> = {
  snow: [
    line(
      "#ffffff",
      3,
      scatter(70, (x, y) => `M${x} ${y}h0`),
      0.9,
    ),
  ],
  stars: [
    line(
      "#f9ebc6",
      2.2,
      scatter(60, (x, y) => `M${x} ${y / 2}h0`),
    ),
  ],
  rain: [
    line(
      PAPER,
      1.2,
      scatter(70, (x, y) => `M${x} ${y}l-4 12`),
      0.6,
    ),
  ],
  birds: [
    line(
      INK,
      1.4,
      scatter(9, (x, y) => `M${120 + x / 2.5} ${58 + y / 5}q4-4 7 1q3-5 7-1`),
      0.7,
    ),
  ],
  leaves: [
    fill(
      "#c8452c",
      scatter(26, (x, y) => `M${x} ${y}q6-1 7 5q-6 1-7-5Z`),
      0.8,
    ),
  ],
  clear: [],
};

const FERRY: Drawing = [
  line(INK, 1.3, "M-12-22v-20M-12-40l26 16"),
  fill("#c8452c", "M-12-42l-12 4 12 4Z"),
  inked("#f2c14e", "M8-22v-11h9v11Z"),
  inked(PAPER, "M-34-8v-14h58v14Z"),
  line("#0b7f8f", 4.5, "M-27-15h1M-16-15h1M-5-15h1M6-15h1M16-15h1"),
  inked("#c8452c", "M-50-8H46L34 6h-76Z"),
  line(PAPER, 1.5, "M-72 9h34M-26 11h66M-96 12h14", 0.7),
];

const TOWN: Drawing = [
  inked(PAPER, "M0 0v-16l10-9 10 9V0ZM20 0v-24h22V0ZM42 0v-14l9-8 9 8V0ZM72 0l3-44h9l3 44Z"),
  inked("#c8452c", "M18-24l13-9 13 9ZM73-50l6.5-7 6.5 7ZM73.7-25h11.6l.7 10H73Z"),
  inked("#f2c14e", "M75-50h9v6h-9ZM7-13h6v6H7ZM25-18h5v6h-5ZM33-18h5v6h-5ZM48-12h6v6h-6Z"),
];

/** The same harbour in each month, with the ferry a little further across it. */
export function Season({ month }: { month: number }): ReactElement | null {
  const paints = MONTHS[month - 1];
  if (!paints) return null;
  const [sky, hills, shore, water, weather] = paints;
  const sunHeight = 92 - 26 * Math.sin(((month - 0.5) / MONTHS.length) * Math.PI);
  const drawing: Drawing = [
    fill(sky, "M0 0h640v200H0Z"),
    fill("#fdf3d4", oval(250, sunHeight, 20), 0.9),
    fill(hills, "M0 112l60-30 46 22 50-14 70 26 80-22 60 16 70-34 80 28 60-18 64 20v40H0Z"),
    fill(water, "M0 122h640v78H0Z"),
    fill(shore, "M400 128q60-16 120-14t120-8v30q-130 4-240-8ZM0 114q60 2 110 14-50 6-110 6Z"),
    ...moved("translate(452 122)", ...TOWN),
    line(PAPER, 1.2, "M30 150h44M120 172h60M420 152h50M520 170h70M300 182h50M560 144h30", 0.35),
    ...moved(`translate(${150 + month * 19} 140) scale(.9)`, ...FERRY),
    ...WEATHER[weather],
  ];
  return (
    <svg viewBox="0 4 640 196" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      <Marks drawing={drawing} />
    </svg>
  );
}
