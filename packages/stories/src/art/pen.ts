/** Writes SVG as text. A mark is an element, and marks are painted in the order given. */
import type { Picture } from "@feverline/rules/campaign/pictures";

/** An edition's pictures. */
export interface Art {
  /** By the speaker's name, up to any comma. */
  speakers: Record<string, Picture>;
  months: readonly Picture[];
  /** By the amendment's id. */
  rules: Record<string, Picture>;
}

export type Marks = string | readonly Marks[];

export const INK = "#1f2a30";
export const PAPER = "#fbf6e9";
export const WHITE = "#ffffff";
export const EMBER = "#c8452c";
export const GOLD = "#f2c14e";
export const GLOW = "#ffe9a8";
export const TEAL = "#0b7f8f";
export const GLASS = "#8fcbd0";
export const WOOD = "#b98a52";
export const BARK = "#6b4a2f";
export const STEEL = "#cdd6d8";
export const SLATE = "#59666d";
export const NAVY = "#2f4668";
export const MOSS = "#5d7343";
export const PLUM = "#6d3f6e";
export const MANILA = "#dcbd82";

export const SERIF = "Times New Roman,Times,serif";
export const TYPED = "Courier New,Courier,monospace";

function joined(marks: Marks): string {
  return typeof marks === "string" ? marks : marks.map(joined).join("");
}

function faded(opacity: number): string {
  return opacity < 1 ? ` opacity="${opacity}"` : "";
}

/** A shape with an outline of ink. */
export function ink(colour: string, path: string): string {
  return `<path fill="${colour}" d="${path}"/>`;
}

/** A shape with no outline. */
export function wash(colour: string, path: string, opacity = 1): string {
  return `<path fill="${colour}" stroke="none"${faded(opacity)} d="${path}"/>`;
}

export function stroke(colour: string, width: number, path: string, opacity = 1): string {
  return `<path stroke="${colour}" stroke-width="${width}"${faded(opacity)} d="${path}"/>`;
}

export function dashed(colour: string, width: number, path: string, dashes = "4 4"): string {
  return `<path stroke="${colour}" stroke-width="${width}" stroke-dasharray="${dashes}" d="${path}"/>`;
}

export function disc(x: number, y: number, across: number, down = across): string {
  return `M${x - across} ${y}${[2, -2].map((way) => `a${across} ${down} 0 1 0 ${way * across} 0`).join("")}Z`;
}

export function box(x: number, y: number, width: number, height: number): string {
  return `M${x} ${y}h${width}v${height}h${-width}Z`;
}

export function group(attributes: string, ...marks: Marks[]): string {
  return `<g ${attributes}>${joined(marks)}</g>`;
}

/** A negative `scale` also faces the marks the other way. */
export function at(x: number, y: number, scale: number, ...marks: Marks[]): string {
  return group(`transform="translate(${x} ${y}) scale(${scale} ${Math.abs(scale)})"`, marks);
}

export function tilted(x: number, y: number, degrees: number, ...marks: Marks[]): string {
  return group(`transform="translate(${x} ${y}) rotate(${degrees})"`, marks);
}

export function faint(opacity: number, ...marks: Marks[]): string {
  return group(`opacity="${opacity}"`, marks);
}

/** Keeps marks inside an outline. `name` is used once in a picture. */
export function within(name: string, outline: string, ...marks: Marks[]): string {
  return `<clipPath id="${name}"><path d="${outline}"/></clipPath>${group(`clip-path="url(#${name})"`, marks)}`;
}

/** Centred on `x`. The reader's own fonts are used, so leave it room. */
export function lettered(
  x: number,
  y: number,
  size: number,
  text: string,
  colour = INK,
  font = SERIF,
): string {
  const type = `font-family="${font}" font-size="${size}" font-weight="700" text-anchor="middle"`;
  return `<text x="${x}" y="${y}" fill="${colour}" stroke="none" ${type}>${text}</text>`;
}

export function times(count: number, draw: (index: number) => Marks): string {
  return joined(Array.from({ length: count }, (_, index) => draw(index)));
}

export function picture(width: number, height: number, alt: string, ...marks: Marks[]): Picture {
  const size = `width="${width}" height="${height}" viewBox="0 0 ${width} ${height}"`;
  const pen = `fill="none" stroke="${INK}" stroke-width="1.3" stroke-linecap="round" stroke-linejoin="round"`;
  return { svg: `<svg xmlns="http://www.w3.org/2000/svg" ${size} ${pen}>${joined(marks)}</svg>`, alt };
}
