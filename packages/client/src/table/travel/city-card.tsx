import { LIMITS } from "@feverline/protocol/limits";
import { seatAt } from "@feverline/rules/engine/state";
import type { CityId } from "@feverline/rules/engine/vocabulary";
import { Radar, Waypoints, X } from "lucide-react";
import { type ReactNode, useId, useRef } from "react";
import { Button, IconButton } from "../../ui/controls/button.tsx";
import { useOrigins } from "../campaign/markings.ts";
import { useTable } from "../controls.ts";
import { SETTLED } from "../desk.ts";
import { Facts } from "../facts.tsx";
import { useFocusLoan } from "../focus.ts";
import { ShowCard } from "../hand/show-card.tsx";
import { t } from "../messages.ts";
import { OriginLines, Origins } from "../origins.tsx";
import { RuleLink } from "../rulebook/rule-link.tsx";
import { cardFace, cityFacts, cityName, seatAppearance, who } from "../words.tsx";
import { type Mover, useMover } from "./use-mover.ts";
import { WayList } from "./way-list.tsx";
import { roadTo } from "./ways.ts";
import "./travel.css";

function PawnPicker({ mover }: { mover: Mover }): ReactNode {
  const table = useTable();
  if (mover.pawns.length < 2) return null;
  return (
    <fieldset className="pawn-picker">
      <legend className="visually-hidden">{t("question.pawn")}</legend>
      <span>{t("way.moving", { who: who(table, mover.pawn) })}</span>
      {mover.pawns.map((pawn) => (
        <button
          key={pawn}
          type="button"
          className="seat-button"
          aria-label={t("way.move", { who: who(table, pawn) })}
          aria-pressed={pawn === mover.pawn}
          onClick={() => table.desk.update({ pawn, preview: null })}
        >
          {seatAppearance(table, pawn).portrait(32)}
        </button>
      ))}
    </fieldset>
  );
}

/** Pings, proposed routes and showing the city's card. */
function Talk({ city, mover }: { city: CityId; mover: Mover | undefined }): ReactNode {
  const table = useTable();
  const { view, match, desk } = table;
  const seat = mover?.seat ?? view.you[0];
  if (seat === undefined || view.phase === "over") return null;
  const pawn = mover?.pawn ?? view.active;
  const holder = view.you.find((own) => seatAt(view, own).hand.includes(city));
  const road = roadTo(table, seatAt(view, pawn).city, city);

  function ping(): void {
    match.signal({ kind: "ping", seat: seat ?? 0, city });
    desk.update(SETTLED);
  }

  function propose(): void {
    const legs = mover?.ways.get(city)?.[0]?.legs;
    const cities = (legs?.map(({ to }) => to) ?? road).slice(-LIMITS.routeCities);
    match.signal({ kind: "route", seat: seat ?? 0, pawn, cities });
    desk.update(SETTLED);
  }

  return (
    <div className="city-talk">
      <Button variant="quiet" icon={Radar} onPress={ping}>
        {t("ping.do")}
      </Button>
      {road.length > 0 && (
        <Button variant="quiet" icon={Waypoints} onPress={propose}>
          {view.you.includes(pawn) ? t("route.propose") : t("route.suggest", { who: who(table, pawn) })}
        </Button>
      )}
      {holder !== undefined && <ShowCard seat={holder} card={city} />}
    </div>
  );
}

/** What is in a city, and each way to get there. */
export function CityCard({ city }: { city: CityId }): ReactNode {
  const table = useTable();
  const mover = useMover();
  const id = useId();
  const frame = useRef<HTMLElement>(null);
  const facts = useOrigins(cityFacts(table, city));
  useFocusLoan(frame, ".way");
  return (
    <section ref={frame} className="city-card" aria-labelledby={id} tabIndex={-1} data-coach="city">
      <h2 id={id}>
        {cardFace(table, city).mark}
        {cityName(table, city)}
      </h2>
      <div className="city-card-body">
        <Facts facts={facts} />
        {mover && <PawnPicker mover={mover} />}
        {mover && <WayList city={city} mover={mover} />}
        <Talk city={city} mover={mover} />
        <Origins facts={facts} />
      </div>
      <div className="ask-corner">
        {mover && <RuleLink topic="drive" name={t("text.travel")} />}
        <IconButton label={t("close")} icon={X} onPress={() => table.desk.update(SETTLED)} />
      </div>
    </section>
  );
}

/** A glance at a city under the mouse. */
export function CityTip({ city }: { city: CityId }): ReactNode {
  const table = useTable();
  const [way] = useMover()?.ways.get(city) ?? [];
  const facts = useOrigins(cityFacts(table, city));
  const how = way?.spends.length ? "way.tipPaid" : "way.tipFree";
  return (
    <div className="city-tip" aria-hidden="true">
      <strong>{cityName(table, city)}</strong>
      {way && <strong>{t(how, { count: way.actions })}</strong>}
      {facts.map(({ text, origins }) => (
        <span key={text}>
          {text} <OriginLines origins={origins?.slice(-1)} />
        </span>
      ))}
    </div>
  );
}
