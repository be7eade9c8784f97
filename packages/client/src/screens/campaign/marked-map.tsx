import type { CityId } from "@feverline/rules/engine/vocabulary";
import { type ReactElement, useMemo, useRef, useState } from "react";
import type { Face } from "../../table/campaign/campaign-ui.ts";
import { FaceView } from "../../table/campaign/face.tsx";
import { useOrigins } from "../../table/campaign/markings.ts";
import { drawChart } from "../../table/map/chart.ts";
import { GameMap, type MapHandle } from "../../table/map/game-map.tsx";
import { ZoomButtons } from "../../table/map/zoom-buttons.tsx";
import { t } from "./messages.ts";
import type { MarksProps } from "./page-props.ts";

/** The note on the map has room for only the latest origin of each mark. The list has them all. */
function CityFace({ face, isBrief }: { face: Face; isBrief?: boolean }): ReactElement {
  const facts = useOrigins(face.facts ?? []).map((fact) =>
    isBrief ? { ...fact, origins: fact.origins?.slice(-1) } : fact,
  );
  return <FaceView face={{ ...face, facts }} />;
}

/** The world as the last game left it, and the same marks as a list. */
export function MarkedMap({ year, home }: MarksProps): ReactElement {
  const { board, atlas } = home;
  const map = useRef<MapHandle>(null);
  const chart = useMemo(() => drawChart(board, atlas.projection), [board, atlas]);
  const pieces = useMemo(() => home.pieces(year), [home, year]);
  const [selected, setSelected] = useState<CityId | null>(null);
  const [hovered, setHovered] = useState<CityId | null>(null);

  const faceOf = (city: CityId): Face => {
    const facts = home.cityFacts(city, year);
    return {
      title: board.byId.get(city)?.name ?? city,
      facts,
      text: facts.length > 0 ? undefined : t("map.unmarked"),
    };
  };
  const describe = (city: CityId): string => {
    const { title, facts = [] } = faceOf(city);
    return [title, ...facts.map(({ text }) => text)].join(". ");
  };
  const marked = board.ids.filter((city) => home.cityFacts(city, year).length > 0).sort();
  const worldFacts = home.worldFacts(year);
  const shown = hovered ?? selected;

  return (
    <>
      <div className="campaign-map">
        <GameMap
          ref={map}
          chart={chart}
          landUrl={atlas.landUrl}
          season={{ month: year.campaign.month, wounds: home.wounds(year.marks) }}
          label={t("map.label")}
          home={board.headquarters}
          marker={(city) => home.marker(city, year.marks)}
          describe={describe}
          pieces={pieces}
          trails={[]}
          targets={new Set()}
          digits={new Map()}
          choosing={false}
          lit={new Set()}
          selected={selected}
          under={home.underlay?.(year, chart)}
          onPick={setSelected}
          onHover={setHovered}
        />
        {shown && (
          <div className="campaign-map-note">
            <CityFace face={faceOf(shown)} isBrief />
          </div>
        )}
        <div className="campaign-map-buttons">
          <ZoomButtons map={map} />
        </div>
      </div>
      <h2>{t("map.marks")}</h2>
      {worldFacts.length > 0 && <FaceView face={{ title: t("map.everywhere"), facts: worldFacts }} />}
      <ul className="plain-list campaign-marks" aria-label={t("map.marks")}>
        {marked.map((city) => (
          <li key={city}>
            <CityFace face={faceOf(city)} />
          </li>
        ))}
      </ul>
    </>
  );
}
