import { seatAt } from "@feverline/rules/engine/state";
import type { CityId, Command } from "@feverline/rules/engine/vocabulary";
import { Route } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Button } from "../../ui/controls/button.tsx";
import { argumentOf } from "../choice/arguments.ts";
import { commandLabel } from "../choice/describe.ts";
import { useTable } from "../controls.ts";
import { t } from "../messages.ts";
import type { TableScene } from "../scene.ts";
import { cardNames, cityName } from "../words.tsx";
import type { Mover } from "./use-mover.ts";
import { roadTo, type Way } from "./ways.ts";

const WAYS_AT_FIRST = 3;

function wayTitle(scene: TableScene, { commands }: Way): string {
  // A drive is split where an action that it gives back pays for its last step.
  const named = commands.filter(
    (command, place) => command.do !== "drive" || commands[place + 1]?.do !== "drive",
  );
  const steps = named.map((command, place) => {
    const label = commandLabel(scene, command.do);
    const how = place === 0 ? label : label.toLowerCase();
    const city = cityName(scene, String(argumentOf(command, "to")));
    return place === named.length - 1 ? how : t("way.leg", { how, city });
  });
  return steps.join(t("way.then"));
}

function WayButton({ way, mover, title }: { way: Way; mover: Mover; title: string }): ReactNode {
  const table = useTable();
  const main = way.commands.find((command) => command.do !== "drive") ?? way.commands[0];
  const Icon = (main && table.kit.commands[main.do]?.icon) ?? Route;
  const preview = (): void => table.desk.update({ preview: way.legs });
  return (
    <button
      type="button"
      className="way"
      onPointerEnter={preview}
      onFocus={preview}
      onClick={() => table.send(mover.seat, way.commands)}
    >
      <Icon size={20} aria-hidden />
      <span className="way-words">
        <strong>{title}</strong>{" "}
        {way.spends.length > 0 && <span>{t("way.spends", { cards: cardNames(table, way.spends) })}</span>}
      </span>{" "}
      <span className="way-cost">{t("actions.count", { count: way.actions })}</span>
    </button>
  );
}

/** Why the city is out of reach, in the rules' words, and how far towards it the pawn can get. */
function NoWay({ city, mover }: { city: CityId; mover: Mover }): ReactNode {
  const table = useTable();
  const { seat, pawn, ways } = mover;
  if (table.view.actionsLeft === 0) return <p className="ask-reason">{t("way.noActions")}</p>;
  const road = roadTo(table, seatAt(table.view, pawn).city, city);
  const reasons = Object.entries(table.kit.commands).flatMap(([name, ui]) => {
    if (!ui?.travel?.explained) return [];
    const command = {
      do: name,
      to: city,
      ...(pawn !== seat && { pawn }),
      ...(name === "drive" && { via: road.slice(0, -1) }),
    };
    const refusal = table.engine.check(table.view, seat, command as Command);
    // The rules count a drive's steps, and do not allow for an action that would be given back.
    const reason =
      refusal?.code === "no-actions" ? t("way.tooFar", { count: road.length }) : refusal?.message;
    return reason ? { label: ui.label, reason } : [];
  });
  const partWay = road
    .flatMap((stop) => ways.get(stop)?.find(({ spends }) => spends.length === 0) ?? [])
    .at(-1);
  return (
    <>
      <ul className="plain-list way-reasons">
        {reasons.map(({ label, reason }) => (
          <li key={label}>
            <strong>{label}.</strong> {reason}
          </li>
        ))}
      </ul>
      {partWay && (
        <WayButton way={partWay} mover={mover} title={t("way.part", { city: cityName(table, partWay.to) })} />
      )}
    </>
  );
}

export function WayList({ city, mover }: { city: CityId; mover: Mover }): ReactNode {
  const table = useTable();
  const [showsAll, setShowsAll] = useState(false);
  const ways = mover.ways.get(city) ?? [];
  if (seatAt(table.view, mover.pawn).city === city) return null;
  if (ways.length === 0) return <NoWay city={city} mover={mover} />;
  const shown = showsAll || ways.length <= WAYS_AT_FIRST + 1 ? ways : ways.slice(0, WAYS_AT_FIRST);
  return (
    <>
      {shown.map((way) => (
        <WayButton key={JSON.stringify(way.commands)} way={way} mover={mover} title={wayTitle(table, way)} />
      ))}
      {shown.length < ways.length && (
        <Button variant="quiet" onPress={() => setShowsAll(true)}>
          {t("way.more", { count: ways.length - shown.length })}
        </Button>
      )}
    </>
  );
}
