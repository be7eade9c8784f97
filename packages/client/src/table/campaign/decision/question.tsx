import type { Question as Asked } from "@feverline/rules/campaign/decisions";
import { votingSeats } from "@feverline/rules/campaign/voters";
import type { ReactElement } from "react";
import { useTable } from "../../controls.ts";
import type { TopicUi } from "../campaign-ui.ts";
import { t } from "../messages.ts";
import { CardInPlay } from "../story/reading.tsx";

export function Question({ question, topic }: { question: Asked; topic: TopicUi }): ReactElement {
  const table = useTable();
  const { view } = table;
  const { owner, card } = question;
  const lead = topic.lead?.(question, table);
  const isForAbsent =
    owner !== null && !view.players[owner]?.bot && !votingSeats(view, owner).includes(owner);
  return (
    <>
      {card && <CardInPlay card={card} />}
      <div className="decision-head">
        {!card && <h2 className="story-title">{topic.title(question, table)}</h2>}
        {lead && <p className="soft">{lead}</p>}
        {isForAbsent && <p className="soft">{t("decision.forAbsent")}</p>}
      </div>
      {topic.Intro && <topic.Intro question={question} />}
    </>
  );
}
