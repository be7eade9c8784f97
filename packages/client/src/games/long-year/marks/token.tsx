import "./marks.css";
import type { CityId } from "@feverline/rules/engine/vocabulary";
import type { ReactElement } from "react";
import type { Piece } from "../../../table/map/pieces.tsx";

/** The shape says what sort of thing it is, so that colour never has to. */
const SHAPES = {
  /** Something that the team has built or can use. */
  structure: "M-5-10H5a5 5 0 0 1 5 5V5a5 5 0 0 1-5 5H-5a5 5 0 0 1-5-5V-5a5 5 0 0 1 5-5Z",
  trouble: "M-4.6-11h9.2L11-4.6v9.2L4.6 11h-9.2L-11 4.6v-9.2Z",
  /** Somewhere that the team is wanted. */
  task: "M-10.5 0a10.5 10.5 0 1 0 21 0a10.5 10.5 0 1 0-21 0Z",
  help: "M-10-10h20V1c0 6-6 9-10 10.5C-4 10-10 7-10 1Z",
  mark: "M-9-9H9V9H-9Z",
  /** By autumn there are a score of these, so it is small and pale, like a mark. */
  helper: "M-8-8H8V.5c0 5-5 7.2-8 8.5-3-1.3-8-3.5-8-8.5Z",
  /** A luggage label. */
  promise: "M-11.5 0-6-9.5h16.5v19H-6Z",
};

export const TOKEN_SIZE = 24;

export interface TokenAppearance {
  shape: keyof typeof SHAPES;
  /** A stroked path, within 7 units of the origin. */
  glyph: string;
  /** The group has named it, and it flies a pennant. */
  isNamed?: boolean;
}

export function Token({ shape, glyph, isNamed }: TokenAppearance): ReactElement {
  return (
    <g className="token" data-shape={shape}>
      <path d={SHAPES[shape]} />
      <path d={glyph} transform={shape === "promise" ? "translate(1.5 0)" : undefined} />
      {isNamed && <path className="token-pennant" d="M4-3v-8.5l7.5 3-7.5 3" />}
    </g>
  );
}

export function tokenPiece(key: string, city: CityId, appearance: TokenAppearance): Piece {
  const size = appearance.shape === "helper" ? 19 : TOKEN_SIZE;
  return { key, city, side: "w", width: size, height: size, art: <Token {...appearance} /> };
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
