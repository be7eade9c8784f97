import { seatAt } from "@feverline/rules/engine/state";
import type { CityId } from "@feverline/rules/engine/vocabulary";
import { Percent } from "lucide-react";
import { type ReactNode, type RefObject, useEffect, useMemo, useRef } from "react";
import { useStore } from "../../connection/store.ts";
import { IconButton } from "../../ui/controls/button.tsx";
import { type OpenChoice, useChoice } from "../choice/use-choice.ts";
import { useDesk, useShownView, useTable } from "../controls.ts";
import { SETTLED } from "../desk.ts";
import { GameMap, type MapHandle } from "../map/game-map.tsx";
import type { Trail } from "../map/trails.tsx";
import { ZoomButtons } from "../map/zoom-buttons.tsx";
import { t } from "../messages.ts";
import { usePhone } from "../phone.ts";
import { gather, lastWord } from "../plugin/kit.ts";
import type { TableScene } from "../scene.ts";
import { CityCard, CityTip } from "../travel/city-card.tsx";
import { type Mover, useMover } from "../travel/use-mover.ts";
import { cityDescription, cityName } from "../words.tsx";
import { atlasOf } from "./atlas.ts";
import { chanceTags, pawns, pingTags, Ripples } from "./marks.tsx";
import { hintedPlan, proposedTrails } from "./trails.ts";
import "./board.css";

/** The cities that would answer the open question, if it is about a city or a city's card. */
function answersOnMap({ board }: TableScene, choice: OpenChoice | null): CityId[] {
  const { kind, values = [] } = choice?.question ?? {};
  if (kind !== "city" && kind !== "card") return [];
  return values.filter((value): value is CityId => typeof value === "string" && board.byId.has(value));
}

/** The cities that one action and no card would reach. */
function nextDoor(mover: Mover | undefined): CityId[] {
  const near = [...(mover?.ways ?? [])].filter(
    ([, [way]]) => way && way.actions <= 1 && way.spends.length === 0,
  );
  return near.map(([city]) => city);
}

function MapButtons({ map }: { map: RefObject<MapHandle | null> }): ReactNode {
  const { options, desk } = useTable();
  const showsChances = useDesk("showsChances");
  return (
    <div className="map-buttons">
      {options.odds && (
        <IconButton
          label={t("map.chances")}
          icon={Percent}
          variant={showsChances ? "primary" : "secondary"}
          aria-pressed={showsChances}
          onPress={() => desk.update({ showsChances: !showsChances })}
        />
      )}
      <ZoomButtons map={map} />
    </div>
  );
}

/** Keeps in sight whatever is happening, and then the pawn whose turn it is. */
function useFollowing(map: RefObject<MapHandle | null>, home: CityId): void {
  const { beat, isDeal } = useStore(useTable().playback);
  const selected = useDesk("selected");
  const pinged = useDesk("pings").at(-1)?.city;
  const coached = useDesk("coached");
  const spotlight =
    selected ?? pinged ?? (isDeal ? undefined : beat?.city) ?? (beat ? undefined : (coached ?? home));
  const lastShown = useRef<CityId>(undefined);
  useEffect(() => {
    // Putting a city's card away is no reason to fly the camera home.
    const wasLooking = lastShown.current !== undefined && spotlight === home && selected === null;
    lastShown.current = selected ?? pinged;
    if (spotlight !== undefined && !wasLooking) map.current?.reveal(spotlight);
  }, [map, spotlight, selected, pinged, home]);
  const offered = useDesk("offer");
  // A picker's panel has just opened or grown, and may be over the city that the coach asks for.
  useEffect(() => {
    if (offered && coached) map.current?.reveal(coached);
  }, [map, offered, coached]);
  const isAsking = useDesk("choice") !== null;
  const isHinting = useDesk("hint") !== null;
  const isCovered = isAsking || isHinting || selected !== null;
  useEffect(() => {
    if (!isCovered) map.current?.settle();
  }, [map, isCovered]);
}

/** The map, as a face of the table's controller. */
export function MapBoard({ bare }: { bare: boolean }): ReactNode {
  const table = useTable();
  const view = useShownView();
  const { beat } = useStore(table.playback);
  const { signals } = useStore(table.match);
  const { selected, hovered, lit, preview, hint, pings, showsChances, offer } = useStore(table.desk);
  const choice = useChoice();
  const mover = useMover();
  const phone = usePhone();
  const map = useRef<MapHandle>(null);
  const home = seatAt(view, view.active).city;
  useFollowing(map, home);

  const { chart, landUrl } = atlasOf(table);
  const scene = useMemo(() => ({ ...table, view }), [table, view]);
  const withChances = showsChances && table.options.odds;
  const pieces = useMemo(
    () => [
      ...gather(scene, (plugin) => plugin.pieces?.(scene)),
      ...pawns(scene),
      ...(withChances ? chanceTags(scene) : []),
      ...pingTags(scene, pings),
    ],
    [scene, withChances, pings],
  );
  const descriptions = useMemo(
    () => new Map(table.board.ids.map((city) => [city, cityDescription(table, city)])),
    [table],
  );

  const answers = offer?.cities ?? answersOnMap(table, choice);
  const planning = choice || (beat && !selected) ? undefined : mover;
  const plan = preview ?? planning?.ways.get(selected ?? hovered ?? "")?.[0]?.legs;
  const hinted = hintedPlan(table, hint);
  const trails: Trail[] = [
    ...proposedTrails(scene, signals),
    ...(hinted.legs.length > 0 ? [{ key: "hint", legs: hinted.legs, tone: "hint" } as const] : []),
    ...(plan ? [{ key: "plan", legs: plan, tone: "plan" } as const] : []),
    ...(beat?.legs
      ? [
          {
            key: `beat ${beat.key}`,
            legs: beat.legs,
            tone: beat.tone === "danger" ? "danger" : "taken",
          } as const,
        ]
      : []),
  ];

  function pick(city: CityId | null): void {
    const { sheet: open } = table.desk.state();
    if (city !== null && answers.includes(city)) (offer?.pick ?? choice?.answer)?.(city);
    else if (answers.length > 0 && city !== null)
      table.notify(t("map.notAChoice", { city: cityName(table, city) }));
    else if (answers.length === 0)
      table.desk.update({ ...SETTLED, selected: city, sheet: phone ? null : open });
  }

  const card = selected && <CityCard key={selected} city={selected} />;
  const tip = hovered ? { city: hovered, content: <CityTip city={hovered} /> } : undefined;
  return (
    <>
      <GameMap
        ref={map}
        chart={chart}
        landUrl={landUrl}
        season={
          view.campaign && {
            month: view.campaign.month,
            wounds: lastWord(scene, (plugin) => plugin.wounds?.(scene)) ?? {},
          }
        }
        label={t("map.label")}
        home={home}
        marker={(city) =>
          lastWord(scene, (plugin) => plugin.marker?.(city, scene)) ?? <circle className="marker" r={9} />
        }
        describe={(city) => descriptions.get(city) ?? city}
        pieces={pieces}
        trails={trails}
        targets={new Set(answers.length > 0 ? answers : nextDoor(planning))}
        digits={new Map((plan ?? hinted.legs).map(({ to }, step) => [to, step + 1]))}
        choosing={answers.length > 0}
        lit={new Set([...lit, ...hinted.stops, ...pings.map(({ city }) => city), beat?.city ?? ""])}
        selected={selected}
        under={table.kit.plugins.map((plugin, place) => <g key={place}>{plugin.underlay?.(scene, chart)}</g>)}
        over={<Ripples scene={scene} chart={chart} pings={pings} beat={beat} />}
        callout={selected ? (phone ? undefined : { city: selected, content: card }) : tip}
        onPick={pick}
        onHover={(city) => city !== hovered && table.desk.update({ hovered: city })}
      />
      {phone && card && (
        <div className="city-sheet" data-over-map>
          {card}
        </div>
      )}
      {!bare && <MapButtons map={map} />}
    </>
  );
}
