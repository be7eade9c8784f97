/** The marks, pieces and lines on the map, as the table and the campaign's home both draw them. */
import { recall } from "@feverline/rules/campaign/annals";
import type { CityId } from "@feverline/rules/engine/vocabulary";
import type {
  Line,
  Piece as PieceKind,
  TableFacts,
  WorldMarks,
  YearView,
} from "@feverline/rules/long-year/state";
import { type Landmark, tracesOf } from "@feverline/rules/long-year/traces";
import { nameOf } from "@feverline/rules/map/board";
import { Fragment, type ReactNode } from "react";
import { originOf, originsOf } from "../../table/campaign/annals.ts";
import { type Chart, routeBetween } from "../../table/map/chart.ts";
import type { Piece } from "../../table/map/pieces.tsx";
import { strokesBetween } from "../../table/map/routes.ts";
import type { Fact } from "../../table/plugin/plugin.ts";
import { isolated } from "../../ui/text/names.ts";
import { appearancesOf, lastingMarks, type PieceAppearance, type Year } from "./amendment.tsx";
import { TokenMark, tokenPiece } from "./marks/token.tsx";
import { markFacts, markPieces, scorches } from "./marks/world.tsx";
import { t } from "./messages.ts";

/** What stands on the map in one game. */
type Laid = Pick<TableFacts, "pieces" | "lines">;

/** What the next game will start with, of the things that earlier months left. */
export function keptOf(marks: WorldMarks): Laid {
  const { landmarks, lines } = tracesOf(marks);
  const pieces: Laid["pieces"] = {};
  for (const { piece, city } of landmarks) pieces[piece] = [...(pieces[piece] ?? []), city];
  return { pieces, lines };
}

/** Until the deal has set them out, the table shows the things that stay where they will stand. */
export function laidOf(view: YearView): Laid {
  return view.phase === "before" && Object.keys(view.pieces).length === 0 ? keptOf(view) : view;
}

export function tokenAppearances(year: Pick<Year, "kit">): [PieceKind, PieceAppearance][] {
  return Object.entries(appearancesOf(year, "tokens")) as [PieceKind, PieceAppearance][];
}

function landmarkAt({ marks }: Year, kind: PieceKind, city: CityId): Landmark | undefined {
  return tracesOf(marks).landmarks.find((mark) => mark.piece === kind && mark.city === city);
}

export function pieces(year: Year, laid: Laid): Piece[] {
  const tokens = tokenAppearances(year).flatMap(([kind, { shape, glyph, moved }]) =>
    (laid.pieces[kind] ?? []).map((city, index) =>
      // One that travels keeps its key from city to city.
      tokenPiece(`${kind}-${moved ? index : city}`, city, {
        shape,
        glyph,
        isNamed: Boolean(landmarkAt(year, kind, city)?.name),
      }),
    ),
  );
  const lasting = lastingMarks(year).flatMap((marks) => marks.pieces?.(year) ?? []);
  return [...markPieces(year.marks), ...tokens, ...lasting];
}

export function underlay(year: Year, laid: Laid, chart: Chart): ReactNode {
  const appearances = appearancesOf(year, "lines");
  const lines = laid.lines.map(({ kind, from, to }) => {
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
      {[...lastingMarks(year).entries()].map(([place, marks]) => (
        <Fragment key={place}>{marks.underlay?.(year, chart)}</Fragment>
      ))}
      {scorches(year.marks, chart)}
      {lines}
    </>
  );
}

function tokenFact(year: Year, city: CityId, kind: PieceKind, appearance: PieceAppearance): Fact {
  const { fact, tone, origin } = appearance;
  const landmark = landmarkAt(year, kind, city);
  const name = landmark?.name;
  const withName = (words: string): string =>
    name ? t("landmark.fact", { name: isolated(name), fact: words }) : words;
  return {
    text: withName(fact),
    lasting: { id: kind, state: name ?? undefined, name: withName(fact.replace(/: .*/, "")) },
    tone,
    mark: <TokenMark appearance={{ ...appearance, isNamed: Boolean(name) }} />,
    origins: landmark && origin && originsOf(year, { kinds: [origin], city, pick: "last" }),
  };
}

function lineFact(year: Year, city: CityId, { kind, from, to }: Line): Fact[] {
  const appearance = appearancesOf(year, "lines")[kind];
  const ends = [from, to];
  if (!appearance || !ends.includes(city)) return [];
  const text = appearance.fact(nameOf(year.board, from === city ? to : from), from === city);
  const origins = recall(year, { kinds: appearance.origin ? [appearance.origin] : [] })
    .filter((annal) => ends.includes(annal.city ?? "") && ends.includes(annal.about ?? ""))
    .map((annal) => originOf(year, annal));
  return text ? [{ text, lasting: { id: `${kind} ${ends}` }, origins }] : [];
}

export function cityFacts(year: Year, laid: Laid, city: CityId): Fact[] {
  return [
    ...markFacts(year, city),
    ...tokenAppearances(year)
      .filter(([kind]) => laid.pieces[kind]?.includes(city))
      .map(([kind, appearance]) => tokenFact(year, city, kind, appearance)),
    ...lastingMarks(year).flatMap((marks) => marks.cityFacts?.(city, year) ?? []),
    ...laid.lines.flatMap((line) => lineFact(year, city, line)),
  ];
}
