import type { CityId } from "@feverline/rules/engine/vocabulary";
import { shieldOf } from "@feverline/rules/outbreak/cases";
import { CASES_PER_CITY, casesAt } from "@feverline/rules/outbreak/state";
import { STRAINS, type Strain, strainOf } from "@feverline/rules/outbreak/strains";
import { FlaskConical, Shield } from "lucide-react";
import type { ReactNode } from "react";
import type { Chart } from "../../../table/map/chart.ts";
import type { Piece } from "../../../table/map/pieces.tsx";
import type { Fact } from "../../../table/plugin/plugin.ts";
import { ground } from "../../../table/scene.ts";
import { percent, who } from "../../../table/words.tsx";
import { STRAIN_PATHS, StrainMark } from "../strain-mark.tsx";
import { t } from "./messages.ts";
import { infectionChances } from "./odds.ts";
import { type OutbreakTable, strainName } from "./words.ts";
import "./outbreak.css";

const CASE_PITCH = 15;

/** A triangle is lifted, so that a digit at the origin sits in its broad part. */
export function marker(city: CityId, { board }: OutbreakTable): ReactNode {
  const strain = strainOf(board, city);
  const transform = {
    ember: "scale(1.1)",
    rime: "scale(1.1)",
    ochre: "translate(0 -2) scale(1.1)",
    sloe: "scale(1.12)",
  };
  return (
    <path className="marker" data-strain={strain} d={STRAIN_PATHS[strain]} transform={transform[strain]} />
  );
}

function caseRow(city: CityId, strain: Strain, count: number): Piece {
  const art = Array.from({ length: count }, (_, place) => place).map((place) => (
    <g key={place} transform={`translate(${(place - (count - 1) / 2) * CASE_PITCH} 0) scale(0.74)`}>
      <path className="case" data-strain={strain} d={STRAIN_PATHS[strain]} />
    </g>
  ));
  return { key: `cases-${city}-${strain}`, city, side: "s", width: count * CASE_PITCH, height: 16, art };
}

const LAB = (
  <g className="lab">
    <rect x={-10} y={-10} width={20} height={20} rx={5} />
    <path d="M-3-6.5h6M-2-6.5v4.5L-5.8 5a1 1 0 0 0 .9 1.5h9.8a1 1 0 0 0 .9-1.5L2-2v-4.5M-4 2h8" />
  </g>
);

export function pieces({ view, board }: OutbreakTable): Piece[] {
  const cases = board.ids.flatMap((city) =>
    STRAINS.filter((strain) => casesAt(view, city, strain) > 0).map((strain) =>
      caseRow(city, strain, casesAt(view, city, strain)),
    ),
  );
  const labs = view.labs.map(
    (city): Piece => ({ key: `lab-${city}`, city, side: "w", width: 22, height: 22, art: LAB }),
  );
  return [...labs, ...cases];
}

/** A stain under each city that one more case would break out. */
export function hotSpots({ view }: OutbreakTable, chart: Chart): ReactNode {
  return chart.places.map(({ id, x, y }) => {
    const strain = STRAINS.find((one) => casesAt(view, id, one) >= CASES_PER_CITY);
    return strain && <circle key={id} className="hot-spot" data-strain={strain} cx={x} cy={y} r={34} />;
  });
}

function outlook(city: CityId, scene: OutbreakTable): Fact[] {
  const { view, board, options } = scene;
  const strain = strainOf(board, city);
  const guard = shieldOf(ground(scene), city, strain);
  if (guard) {
    const mark = <Shield size={14} aria-hidden />;
    return guard.seat === null
      ? []
      : [{ text: t("city.shielded", { who: who(scene, guard.seat) }), mark, tone: "good", routine: true }];
  }
  if (view.infectionRemoved.includes(city)) return [{ text: t("city.removed"), routine: true }];
  if (view.infectionDiscard.includes(city)) return [{ text: t("city.discarded"), routine: true }];
  if (!options.odds || view.result) return [];
  const chance = infectionChances(scene).get(city) ?? 0;
  const atRisk = chance > 0 && casesAt(view, city, strain) >= CASES_PER_CITY;
  return [
    {
      text: t(atRisk ? "city.risk" : "city.chance", { chance: percent(chance) }),
      tone: atRisk ? "danger" : undefined,
      routine: true,
    },
  ];
}

export function cityFacts(city: CityId, scene: OutbreakTable): Fact[] {
  const { view } = scene;
  const cases = STRAINS.filter((strain) => casesAt(view, city, strain) > 0).map((strain) => ({
    text: t("city.cases", { count: casesAt(view, city, strain), strain: strainName(scene, strain) }),
    mark: <StrainMark strain={strain} size={12} />,
  }));
  const lab = view.labs.includes(city)
    ? [{ text: t("city.lab"), mark: <FlaskConical size={14} aria-hidden /> }]
    : [];
  return [...cases, ...lab, ...outlook(city, scene)];
}
