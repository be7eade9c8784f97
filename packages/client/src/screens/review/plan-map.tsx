import { seatAt } from "@feverline/rules/engine/state";
import type { CityId } from "@feverline/rules/engine/vocabulary";
import { type ReactElement, useMemo, useRef, useState } from "react";
import { atlasOf } from "../../table/board/atlas.ts";
import { pawns } from "../../table/board/marks.tsx";
import type { DrawnPlan } from "../../table/board/trails.ts";
import { GameMap, type MapHandle } from "../../table/map/game-map.tsx";
import type { Trail } from "../../table/map/trails.tsx";
import { ZoomButtons } from "../../table/map/zoom-buttons.tsx";
import { gather, lastWord } from "../../table/plugin/kit.ts";
import type { TableScene } from "../../table/scene.ts";
import { cityDescription } from "../../table/words.tsx";
import { t } from "./messages.ts";
import "../../table/board/board.css";

interface PlanMapProps {
  scene: TableScene;
  plan: DrawnPlan;
  tone: Trail["tone"];
}

export function citiesOf({ legs, stops }: DrawnPlan): CityId[] {
  return [...legs.flatMap(({ from, to }) => [from, to]), ...stops];
}

/** A position, with a way to play it drawn as a hint is. */
export function PlanMap({ scene, plan, tone }: PlanMapProps): ReactElement {
  const { view, kit } = scene;
  const map = useRef<MapHandle>(null);
  const { chart, landUrl } = atlasOf(scene);
  const pieces = useMemo(
    () => [...gather(scene, (plugin) => plugin.pieces?.(scene)), ...pawns(scene)],
    [scene],
  );
  const [selected, setSelected] = useState<CityId | null>(null);
  const [hovered, setHovered] = useState<CityId | null>(null);
  const shown = hovered ?? selected;
  return (
    <div className="review-map">
      <GameMap
        ref={map}
        chart={chart}
        landUrl={landUrl}
        label={t("map.label", { turn: view.turn })}
        home={seatAt(view, view.active).city}
        inSight={citiesOf(plan)}
        marker={(city) => lastWord(scene, (plugin) => plugin.marker?.(city, scene))}
        describe={(city) => cityDescription(scene, city)}
        pieces={pieces}
        trails={[{ key: tone, legs: plan.legs, tone }]}
        targets={new Set()}
        digits={plan.arrivals}
        choosing={false}
        lit={new Set(plan.stops)}
        selected={selected}
        under={kit.plugins.map((plugin, place) => <g key={place}>{plugin.underlay?.(scene, chart)}</g>)}
        onPick={setSelected}
        onHover={setHovered}
      />
      {shown && <p className="review-map-note">{cityDescription(scene, shown)}</p>}
      <div className="map-buttons">
        <ZoomButtons map={map} />
      </div>
    </div>
  );
}
