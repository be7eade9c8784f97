import type { CityId, SeatId } from "@feverline/rules/engine/vocabulary";
import { AFFILIATION_NAMES } from "@feverline/rules/paper-ghosts/map";
import { type GhostView, isActive, type Team } from "@feverline/rules/paper-ghosts/state";
import { distinctTeams } from "@feverline/rules/paper-ghosts/teams";
import { ArrowLeft } from "lucide-react";
import { type ReactElement, useEffect, useMemo, useState } from "react";
import { CardOption, CitySelect, Option } from "../../../table/choice/options.tsx";
import { useDesk, useTable } from "../../../table/controls.ts";
import { ground } from "../../../table/scene.ts";
import { legsThrough } from "../../../table/travel/ways.ts";
import { cityName } from "../../../table/words.tsx";
import { Button } from "../../../ui/controls/button.tsx";
import { Inline, Van } from "../map/symbols.tsx";
import { t } from "./messages.ts";
import { stopsOf, teamDrives } from "./team-drives.ts";

function Teams({ teams, onPick }: { teams: readonly Team[]; onPick(team: Team): void }): ReactElement {
  const table = useTable<GhostView>();
  const { desk } = table;
  useEffect(() => {
    const pick = (city: CityId): void => {
      const team = teams.find((one) => one.city === city);
      if (team) onPick(team);
    };
    desk.update({ offer: { cities: teams.map(({ city }) => city), pick } });
    return () => desk.update({ offer: null, lit: [] });
  }, [desk, teams, onPick]);
  return (
    <>
      <p className="ask-question">{t("drive-team.which")}</p>
      <div className="options">
        {teams.map((team) => (
          <Option key={`${team.affiliation} ${team.city}`} lights={[team.city]} onPress={() => onPick(team)}>
            <Inline size={20}>
              <Van side={team.affiliation} isActive={isActive(ground(table), team)} />
            </Inline>
            {t("drive-team.team", {
              side: AFFILIATION_NAMES[team.affiliation],
              city: cityName(table, team.city),
            })}
          </Option>
        ))}
      </div>
    </>
  );
}

function Destinations({ seat, team }: { seat: SeatId; team: Team }): ReactElement {
  const table = useTable<GhostView>();
  const { desk, send } = table;
  const hovered = useDesk("hovered");
  const drives = useMemo(() => teamDrives(table, seat, team), [table, seat, team]);
  const offer = useMemo(() => {
    const pick = (city: CityId): void => {
      const drive = drives.find(({ to }) => to === city);
      if (drive) send(seat, drive);
    };
    return { cities: drives.map(({ to }) => to), pick };
  }, [drives, send, seat]);
  useEffect(() => {
    const pointedAt = drives.find(({ to }) => to === hovered);
    desk.update({ offer, preview: pointedAt ? legsThrough(team.city, stopsOf(pointedAt)) : null });
    return () => desk.update({ offer: null, preview: null });
  }, [desk, offer, drives, hovered, team]);
  const further = drives.filter(({ via }) => via).map(({ to }) => to);
  return (
    <>
      <p className="ask-question" aria-live="polite">
        {t("drive-team.where", {
          side: AFFILIATION_NAMES[team.affiliation],
          city: cityName(table, team.city),
        })}
      </p>
      <div className="options">
        {drives
          .filter(({ via }) => !via)
          .map(({ to }) => (
            <CardOption key={to} card={to} onPress={() => offer.pick(to)} />
          ))}
        {further.length > 0 && (
          <CitySelect
            label={t("drive-team.far")}
            action={t("drive-team.go")}
            cities={further}
            onPick={offer.pick}
          />
        )}
      </div>
    </>
  );
}

/** P25: a team, and then any city within reach, from the map or from a list. */
export function TeamPicker({ seat }: { seat: SeatId }): ReactElement {
  const { view } = useTable<GhostView>();
  const teams = useMemo(() => distinctTeams(view), [view]);
  const [picked, setPicked] = useState<Team>();
  const team = teams.length === 1 ? teams[0] : picked;
  if (!team) return <Teams teams={teams} onPick={setPicked} />;
  return (
    <>
      <Destinations seat={seat} team={team} />
      {teams.length > 1 && (
        <div className="options">
          <Button variant="quiet" icon={ArrowLeft} onPress={() => setPicked(undefined)}>
            {t("drive-team.other")}
          </Button>
        </div>
      )}
    </>
  );
}
