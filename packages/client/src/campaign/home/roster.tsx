import type { ReactElement } from "react";
import { characterText } from "../../art/cast.ts";
import { characterFace, eventFace } from "../decision/topics.tsx";
import { FaceView } from "../face.tsx";
import { t as frame } from "../messages.ts";
import { Stamp } from "../stamp.tsx";
import type { PageProps } from "./look.ts";
import { t } from "./messages.ts";

export function Roster({ record, look }: PageProps): ReactElement {
  const { roster, events } = record.campaign;
  return (
    <>
      <h2>{t("roster.characters")}</h2>
      <ul className="plain-list roster">
        {roster.map((member) => (
          <li key={member.id} data-retired={member.retired || undefined}>
            <FaceView face={characterFace(member)} />
            <p className="roster-background">{characterText(member.id).background}</p>
            {look.sheet(member, record)}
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
