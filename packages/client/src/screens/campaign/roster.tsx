import type { ReactElement } from "react";
import { characterFace, eventFace } from "../../table/campaign/decision/topics.tsx";
import { FaceView } from "../../table/campaign/face.tsx";
import { t as frame } from "../../table/campaign/messages.ts";
import { Stamp } from "../../table/campaign/stamp.tsx";
import { characterText } from "../../ui/art/cast.ts";
import { t } from "./messages.ts";
import type { MarksProps } from "./page-props.ts";

export function Roster({ year, home }: MarksProps): ReactElement {
  const { roster, events } = year.campaign;
  return (
    <>
      <h2>{t("roster.characters")}</h2>
      <ul className="plain-list roster">
        {roster.map((member) => (
          <li key={member.id} data-retired={member.retired || undefined}>
            <FaceView face={characterFace(member)} />
            <p className="roster-background">{characterText(member.id).background}</p>
            {home.sheet(member, year)}
            {member.retired && <Stamp tone="danger">{frame("moment.retired")}</Stamp>}
          </li>
        ))}
      </ul>
      <h2>{t("roster.events")}</h2>
      <ul className="plain-list roster">
        {events.map((event) => (
          <li key={event}>
            <FaceView face={eventFace(event)} />
          </li>
        ))}
      </ul>
    </>
  );
}
