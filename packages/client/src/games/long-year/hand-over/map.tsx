import "./hand-over.css";
import { recall } from "@feverline/rules/campaign/annals";
import type { CityId } from "@feverline/rules/engine/vocabulary";
import { shiftsIn } from "@feverline/rules/long-year/amendments/hand-over";
import { tracesOf } from "@feverline/rules/long-year/traces";
import { nextJob, reaches } from "@feverline/rules/long-year/volunteering";
import { type Strain, strainOf } from "@feverline/rules/outbreak/strains";
import { type ReactNode, useId } from "react";
import { originOf } from "../../../table/campaign/annals.ts";
import type { Chart } from "../../../table/map/chart.ts";
import type { Piece } from "../../../table/map/pieces.tsx";
import { pathOf } from "../../../table/map/routes.ts";
import type { Fact, Origin } from "../../../table/plugin/plugin.ts";
import { groundOf, type Year, type YearTable, yearOf } from "../amendment.tsx";
import { TokenMark, tokenPiece } from "../marks/token.tsx";
import { t } from "./messages.ts";
import { asSetOut, ORDER_TOKENS, ordersOf, orderText } from "./regions.tsx";

/** A page may have several maps, and a pattern that belongs to a hidden one paints nothing. */
function Hatched({ region, outline }: { region: Strain; outline: string }): ReactNode {
  const id = useId();
  return (
    <g className="handed-over" data-strain={region}>
      <pattern id={id} width={9} height={9} patternUnits="userSpaceOnUse" patternTransform="rotate(45)">
        <rect width={9} height={9} />
        <path d="M4.5 0v9" />
      </pattern>
      <path d={outline} stroke={`url(#${id})`} />
    </g>
  );
}

/** Hatching over each handed-over region: around its cities, and along the routes that join them. */
export function hatching({ marks, board }: Year, chart: Chart): ReactNode {
  return ordersOf(marks).map(([region]) => {
    const isInside = (city: CityId): boolean => strainOf(board, city) === region;
    const cities = chart.places.filter(({ id }) => isInside(id)).map(({ x, y }) => `M${x} ${y}h0`);
    const routes = chart.routes
      .filter(({ ends }) => ends.every(isInside))
      .map(({ strokes }) => pathOf(strokes));
    return <Hatched key={region} region={region} outline={[...cities, ...routes].join("")} />;
  });
}

function jobOf(scene: YearTable, region: Strain): CityId | undefined {
  const isAtWork = shiftsIn(scene.view, region) > 0 && !scene.view.result;
  return isAtWork ? nextJob(groundOf(scene), region)?.city : undefined;
}

/** The volunteers stand where they will work next. */
export function pieces(scene: YearTable): Piece[] {
  return ordersOf(scene.view).flatMap(([region, order]) => {
    const city = jobOf(scene, region);
    return city === undefined ? [] : tokenPiece(`volunteers-${region}`, city, ORDER_TOKENS[order]);
  });
}

function originsFor(year: Year, region: Strain): Origin[] {
  return recall(year, { kinds: ["handed-over"] })
    .filter(({ city }) => city !== null && strainOf(year.board, city) === region)
    .map((annal) => originOf(year, annal));
}

export function cityFacts(city: CityId, scene: YearTable): Fact[] {
  const region = strainOf(scene.board, city);
  const order = tracesOf(scene.view).orders[region];
  if (!order) return [];
  const mark = <TokenMark appearance={ORDER_TOKENS[order]} />;
  const text = reaches(asSetOut(scene), order, city) ? t("fact", { order: t(order) }) : t("fact.unreached");
  const next: Fact[] = jobOf(scene, region) === city ? [{ text: t("fact.next"), tone: "good" }] : [];
  return [{ text, mark, routine: true, origins: originsFor(yearOf(scene), region) }, ...next];
}

export function worldFacts(year: Year): Fact[] {
  return ordersOf(year.marks).map(([region, order]) => ({
    text: t("world", { region: t(`region.${region}`), order: t(order), text: orderText(order) }),
    lasting: { id: region, state: order, name: t("world.name", { region: t(`region.${region}`) }) },
    mark: <TokenMark appearance={ORDER_TOKENS[order]} />,
    origins: originsFor(year, region),
  }));
}
