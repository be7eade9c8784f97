import type { CityId } from "@feverline/rules/engine/vocabulary";
import { isUnknown, suspects } from "@feverline/rules/paper-ghosts/objectives";
import { AGENTS_PER_CITY, type Counts, countAt, isActive } from "@feverline/rules/paper-ghosts/state";
import { Children, type ReactNode } from "react";
import type { Chart } from "../../../table/map/chart.ts";
import type { Piece } from "../../../table/map/pieces.tsx";
import { ground } from "../../../table/scene.ts";
import { citiesOf } from "../objectives/cities.ts";
import { type GhostTable, type GhostYear, lasting, tokenAppearance, yearOf } from "../plugin.ts";
import { safehousesOnMap } from "./safehouses.ts";
import { SECTOR_LINES } from "./sectors.tsx";
import { stacksOf } from "./stacks.ts";
import { AGENT, EYE, Incident, SAFEHOUSE, Several, TargetTag, TokenTag, Van } from "./symbols.tsx";

const PITCH = 15;
const TAG = { width: 23, height: 23 };

function rows(
  kind: string,
  counts: Counts,
  symbol: ReactNode,
  shape: Pick<Piece, "side" | "height">,
): Piece[] {
  return Object.entries(counts).map(([city, count]) => {
    const art = [...Array(count).keys()].map((place) => (
      <g key={place} transform={`translate(${(place - (count - 1) / 2) * PITCH} 0)`}>
        {symbol}
      </g>
    ));
    return { key: `${kind}-${city}`, city, width: count * PITCH, art, ...shape };
  });
}

/** The pieces that a campaign's home shows too. */
export function lastingPieces(surveillance: Counts, safehouses: readonly CityId[]): Piece[] {
  const houses = safehouses.map(
    (city): Piece => ({ key: `safehouse-${city}`, city, side: "w", ...TAG, art: SAFEHOUSE }),
  );
  return [...rows("surveillance", surveillance, EYE, { side: "n", height: 11 }), ...houses];
}

function targetTags(scene: GhostTable): Piece[] {
  return scene.view.objectives.flatMap((objective, index) => {
    if (objective.status !== "open") return [];
    const isDoubtful = isUnknown(objective);
    const cities = isDoubtful ? suspects(objective) : citiesOf(scene, objective);
    return cities.map(
      (city, entry): Piece => ({
        key: `target-${index}-${city}-${entry - cities.indexOf(city)}`,
        city,
        side: "e",
        width: 23,
        height: 19,
        art: <TargetTag number={index + 1} isDoubtful={isDoubtful} />,
      }),
    );
  });
}

function tokens(scene: GhostTable): Piece[] {
  return stacksOf(scene.view).flatMap(({ kind, city, count }): Piece | [] => {
    const appearance = tokenAppearance(scene, kind);
    if (!appearance) return [];
    // A piece that travels is the only one of its kind, and keeps its key so that it is seen to go.
    const key = appearance.moved ? kind : `${kind}-${city}`;
    const art = (
      <>
        <TokenTag appearance={appearance} />
        {count > 1 && <Several count={count} />}
      </>
    );
    return { key, city, side: "w", ...TAG, art };
  });
}

export function pieces(scene: GhostTable): Piece[] {
  const { view } = scene;
  const incidents = Object.entries(view.incidents).map(
    ([city, count]): Piece => ({
      key: `incident-${city}`,
      city,
      side: "w",
      ...TAG,
      art: <Incident count={count} />,
    }),
  );
  const teams = view.teams.map(
    (team, index): Piece => ({
      key: `team-${index}`,
      city: team.city,
      side: "e",
      width: 31,
      height: 22,
      art: <Van side={team.affiliation} isActive={isActive(ground(scene), team)} />,
    }),
  );
  return [
    ...lastingPieces(view.surveillance, safehousesOnMap(view)),
    ...rows("agents", view.agents, AGENT, { side: "s", height: 20 }),
    ...targetTags(scene),
    ...incidents,
    ...tokens(scene),
    ...teams,
  ];
}

/** The regions, and the lines that amendments have left between cities. */
export function lastingLines(year: GhostYear, chart: Chart): ReactNode {
  return (
    <>
      {SECTOR_LINES}
      {Children.toArray(lasting(year, (marks, inquiry) => [marks.underlay?.(inquiry, chart)]))}
    </>
  );
}

/** Those, and a stain under each city where one more agent would be an incident. */
export function underlay(scene: GhostTable, chart: Chart): ReactNode {
  const { view } = scene;
  const full = chart.places.filter(({ id }) => countAt(view.agents, id) >= AGENTS_PER_CITY);
  return (
    <>
      {lastingLines(yearOf(scene), chart)}
      {full.map(({ id, x, y }) => (
        <circle key={id} className="flashpoint" cx={x} cy={y} r={36} />
      ))}
    </>
  );
}
