import type { CSSProperties } from "react";

/** Each is the columns for up to so many buttons. With any more, the last takes further rows. */
type Steps = readonly (readonly [most: number, columns: number])[];

const WIDE: Steps = [
  [4, 2],
  [6, 3],
  [12, 4],
  [15, 5],
  [18, 6],
  [21, 7],
];
const UPRIGHT: Steps = [
  [4, 2],
  [8, 3],
  [10, 5],
  [12, 4],
  [15, 5],
];
const SIDEWAYS: Steps = [
  [8, 2],
  [12, 3],
  [16, 4],
];

/** The dock's grid on each shape of screen. It depends on nothing but the number of buttons. */
export function gridFor(count: number): CSSProperties {
  const shape = (name: string, steps: Steps): [string, number][] => {
    const [, columns = 1] = steps.find(([most]) => count <= most) ?? steps.at(-1) ?? [];
    return [
      [`--${name}-columns`, columns],
      [`--${name}-rows`, Math.ceil(count / columns)],
    ];
  };
  return Object.fromEntries([
    ...shape("wide", WIDE),
    ...shape("upright", UPRIGHT),
    ...shape("sideways", SIDEWAYS),
  ]);
}

/** With more buttons than this there is no room to say on each why it cannot be pressed. */
export const ROOMY = 8;
