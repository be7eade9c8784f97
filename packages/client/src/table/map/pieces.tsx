import { type ReactNode, useMemo } from "react";
import type { Chart } from "./chart.ts";
import { type Box, gap } from "./geometry.ts";
import { type Footprint, placePieces } from "./placement.ts";

export interface Piece extends Footprint {
  /** SVG, centred on the origin and no larger than the footprint. */
  art: ReactNode;
  /** SVG beneath the art, drawn pointing down, and turned to point at the city wherever the piece stands. */
  pointer?: ReactNode;
}

interface PlacedPiece {
  piece: Piece;
  box: Box;
}

/** A piece that had to stand further than this from its city is tied to it with a line. */
const TETHER_FROM = 26;

export function usePlacement(chart: Chart, pieces: readonly Piece[]): PlacedPiece[] {
  return useMemo(() => placePieces(chart, pieces), [chart, pieces]);
}

export function Tethers({ chart, placed }: { chart: Chart; placed: readonly PlacedPiece[] }): ReactNode {
  const lines = placed.map(({ piece, box }) => {
    const city = chart.byId.get(piece.city);
    return city && gap(city, box) > TETHER_FROM ? `M${city.x} ${city.y}L${box.x} ${box.y}` : "";
  });
  return <path className="map-tether" d={lines.join("")} />;
}

function bearing(chart: Chart, { piece, box }: PlacedPiece): string {
  const { x, y } = chart.byId.get(piece.city) ?? box;
  return `${Math.atan2(box.x - x, y - box.y)}rad`;
}

export function Pieces({ chart, placed }: { chart: Chart; placed: readonly PlacedPiece[] }): ReactNode {
  // In a fixed order, since a node that React moves loses its transition.
  const ordered = placed.toSorted((a, b) => (a.piece.key < b.piece.key ? -1 : 1));
  return ordered.map(({ piece, box }) => (
    <g
      key={piece.key}
      className="map-piece"
      data-piece={piece.key}
      data-at={piece.city}
      style={{ transform: `translate(${box.x}px, ${box.y}px)` }}
    >
      {piece.pointer && <g style={{ rotate: bearing(chart, { piece, box }) }}>{piece.pointer}</g>}
      {piece.art}
    </g>
  ));
}
