import "./marks.css";
import type { ReactElement } from "react";

/** The shape says what sort of thing it is, so that colour never has to. */
const SHAPES = {
  /** Something that the team has built or can use. */
  structure: "M-5-10H5a5 5 0 0 1 5 5V5a5 5 0 0 1-5 5H-5a5 5 0 0 1-5-5V-5a5 5 0 0 1 5-5Z",
  trouble: "M-4.6-11h9.2L11-4.6v9.2L4.6 11h-9.2L-11 4.6v-9.2Z",
  /** Somewhere that the team is wanted. */
  task: "M-10.5 0a10.5 10.5 0 1 0 21 0a10.5 10.5 0 1 0-21 0Z",
  help: "M-10-10h20V1c0 6-6 9-10 10.5C-4 10-10 7-10 1Z",
  mark: "M-9-9H9V9H-9Z",
};

export const TOKEN_SIZE = 24;

export interface TokenAppearance {
  shape: keyof typeof SHAPES;
  /** A stroked path, within 7 units of the origin. */
  glyph: string;
}

export function Token({ shape, glyph }: TokenAppearance): ReactElement {
  return (
    <g className="token" data-shape={shape}>
      <path d={SHAPES[shape]} />
      <path d={glyph} />
    </g>
  );
}

/** Decoration only: words must stand beside it. */
export function TokenMark({
  appearance,
  size = 18,
}: {
  appearance: TokenAppearance;
  size?: number;
}): ReactElement {
  return (
    <svg className="token-mark" viewBox="-12 -12 24 24" width={size} height={size} aria-hidden="true">
      <Token {...appearance} />
    </svg>
  );
}
