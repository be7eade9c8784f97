import type { ReactElement } from "react";

/** The art keeps its own ink and paper in both themes, as a printed card would. */
export const INK = "#1f2a30";
export const PAPER = "#fbf6e9";

export interface Mark {
  path: string;
  fill: string;
  stroke?: string;
  width?: number;
  opacity?: number;
  transform?: string;
}

/** Marks in the order that they are painted. */
export type Drawing = readonly Mark[];

export function fill(colour: string, path: string, opacity?: number): Mark {
  return { path, fill: colour, opacity };
}

export function line(colour: string, width: number, path: string, opacity?: number): Mark {
  return { path, fill: "none", stroke: colour, width, opacity };
}

export function inked(colour: string, path: string): Mark {
  return { path, fill: colour, stroke: INK, width: 1.2 };
}

export function shade(path: string, opacity = 0.16): Mark {
  return fill(INK, path, opacity);
}

export function oval(x: number, y: number, radiusX: number, radiusY = radiusX): string {
  const arc = `a${radiusX} ${radiusY} 0 1 0`;
  return `M${x - radiusX} ${y}${arc} ${2 * radiusX} 0${arc} ${-2 * radiusX} 0Z`;
}

export function moved(transform: string, ...marks: Drawing): Drawing {
  return marks.map((mark) => ({ ...mark, transform: `${transform} ${mark.transform ?? ""}` }));
}

/** The marks and their reflections about the middle of a portrait. */
export function paired(...marks: Drawing): Drawing {
  return [...marks, ...moved("matrix(-1 0 0 1 120 0)", ...marks)];
}

export function Marks({ drawing }: { drawing: Drawing }): ReactElement {
  return (
    <g strokeLinecap="round" strokeLinejoin="round">
      {drawing.map(({ path, width, ...paint }, order) => (
        <path key={order} d={path} strokeWidth={width} {...paint} />
      ))}
    </g>
  );
}
