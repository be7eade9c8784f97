import type { CityId } from "@feverline/rules/engine/vocabulary";
import { hasPiece, sitesOf } from "@feverline/rules/long-year/pieces";
import type { Piece as PieceKind } from "@feverline/rules/long-year/state";
import type { ReactNode } from "react";
import { type Chart, routeBetween } from "../../table/map/chart.ts";
import type { Piece } from "../../table/map/pieces.tsx";
import { strokesBetween } from "../../table/map/routes.ts";
import type { Fact } from "../../table/plugin/plugin.ts";
import { cityName } from "../../table/words.tsx";
import { appearancesOf, type PieceAppearance, type YearTable } from "./amendment.tsx";
import { TOKEN_SIZE, Token, TokenMark } from "./marks/token.tsx";
import { markFacts, markPieces, scorches } from "./marks/world.tsx";

export function tokenAppearances(scene: YearTable): [PieceKind, PieceAppearance][] {
  return Object.entries(appearancesOf(scene, "tokens")) as [PieceKind, PieceAppearance][];
}

export function pieces(scene: YearTable): Piece[] {
  const tokens = tokenAppearances(scene).flatMap(([kind, { shape, glyph, moved }]) =>
    sitesOf(scene.view, kind).map(
      (city, index): Piece => ({
        // One that travels keeps its key from city to city.
        key: `${kind}-${moved ? index : city}`,
        city,
        side: "w",
        width: TOKEN_SIZE,
        height: TOKEN_SIZE,
        art: <Token shape={shape} glyph={glyph} />,
      }),
    ),
  );
  return [...markPieces(scene.view), ...tokens];
}

export function underlay(scene: YearTable, chart: Chart): ReactNode {
  const appearances = appearancesOf(scene, "lines");
  const lines = scene.view.lines.map(({ kind, from, to }) => {
    const [start, end] = [chart.byId.get(from), chart.byId.get(to)];
    if (!start || !end) return null;
    const strokes =
      routeBetween(chart, from, to) ?? strokesBetween(start, end, chart.projection.width, chart.places);
    return (
      <g key={`${kind} ${from} ${to}`} className="amended-route" data-line={kind}>
        {appearances[kind]?.draw(strokes)}
      </g>
    );
  });
  return (
    <>
      {scorches(scene.view, chart)}
      {lines}
    </>
  );
}

export function cityFacts(city: CityId, scene: YearTable): Fact[] {
  const { view, board } = scene;
  const tokens = tokenAppearances(scene)
    .filter(([kind]) => hasPiece(view, kind, city))
    .map(([, appearance]) => ({
      text: appearance.fact,
      tone: appearance.tone,
      mark: <TokenMark appearance={appearance} />,
    }));
  const appearances = appearancesOf(scene, "lines");
  const lines = view.lines.flatMap(({ kind, from, to }) => {
    if (from !== city && to !== city) return [];
    const text = appearances[kind]?.fact(cityName(scene, from === city ? to : from), from === city);
    return text ? { text } : [];
  });
  return [...markFacts(view, board, city), ...tokens, ...lines];
}
