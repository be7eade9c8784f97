import type { CityId } from "@feverline/rules/engine/vocabulary";
import { type ReactElement, useMemo, useRef, useState } from "react";
import { drawChart } from "../../map/chart.ts";
import { GameMap, type MapHandle } from "../../map/game-map.tsx";
import { ZoomButtons } from "../../map/zoom-buttons.tsx";
import { FaceView } from "../face.tsx";
import type { Face } from "../look.ts";
import type { PageProps } from "./look.ts";
import { t } from "./messages.ts";

/** The world as the last game left it, and the same marks as a list. */
export function MarkedMap({ record: { marks }, look }: PageProps): ReactElement {
  const { board, atlas } = look;
  const map = useRef<MapHandle>(null);
  const chart = useMemo(() => drawChart(board, atlas.projection), [board, atlas]);
  const pieces = useMemo(() => look.pieces(marks), [look, marks]);
  const [selected, setSelected] = useState<CityId | null>(null);
  const [hovered, setHovered] = useState<CityId | null>(null);

  const faceOf = (city: CityId): Face => {
    const facts = look.cityFacts(city, marks);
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
  const marked = board.ids.filter((city) => look.cityFacts(city, marks).length > 0).sort();
  const worldFacts = look.worldFacts(marks);
  const shown = hovered ?? selected;

  return (
    <>
      <div className="campaign-map">
        <GameMap
          ref={map}
          chart={chart}
          landUrl={atlas.landUrl}
          label={t("map.label")}
          home={board.headquarters}
          marker={(city) => look.marker(city, marks)}
          describe={describe}
          pieces={pieces}
          trails={[]}
          targets={new Set()}
          digits={new Map()}
          choosing={false}
          lit={new Set()}
          selected={selected}
          under={look.underlay?.(marks, chart)}
          onPick={setSelected}
          onHover={setHovered}
        />
        {shown && (
          <div className="campaign-map-note">
            <FaceView face={faceOf(shown)} />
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
            <FaceView face={faceOf(city)} />
          </li>
        ))}
      </ul>
    </>
  );
}
