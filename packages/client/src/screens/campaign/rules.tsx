import { ruleSubject } from "@feverline/rules/campaign/pictures";
import type { RecordView } from "@feverline/rules/campaign/record";
import type { ReactElement } from "react";
import { amendmentSlots } from "../../table/campaign/amendments.ts";
import { eventFace } from "../../table/campaign/decision/topics.tsx";
import { FaceView } from "../../table/campaign/face.tsx";
import { t as frame } from "../../table/campaign/messages.ts";
import { Picture } from "../../table/campaign/pictures/picture.tsx";
import { Paragraphs } from "../../table/campaign/story/story-card.tsx";
import { Reader } from "../../table/rulebook/reader.tsx";
import { useRulebook } from "../../table/rulebook/use-rulebook.ts";
import { Loading, Notice } from "../../ui/controls/states.tsx";
import { useGame } from "../manifest/games.ts";
import { t } from "./messages.ts";

/** C5: the rulebook as amended, with a blank slot for each page that is still to come. */
export function AmendedRules({ record: { game, campaign } }: { record: RecordView }): ReactElement {
  const { data: book, error } = useRulebook({ game: useGame(game) });
  return (
    <>
      <h2>{frame("amendments")}</h2>
      <ul className="plain-list slots" aria-label={frame("amendments")}>
        {amendmentSlots(campaign).map(({ letter, page }) => (
          <li key={letter} data-blank={!page || undefined} data-lapsed={page?.inForce === false || undefined}>
            <span className="slot-letter">{letter}</span>{" "}
            {page ? (
              <div>
                <div className="row">
                  <h3>{page.title}</h3>
                  {!page.inForce && <span className="tag">{t("rules.lapsed")}</span>}
                </div>
                <Picture subject={ruleSubject(page.id)} />
                <Paragraphs text={page.text} />
              </div>
            ) : (
              <span className="soft small">{t("rules.sealed")}</span>
            )}
          </li>
        ))}
      </ul>
      <h2>{t("rules.events")}</h2>
      <ul className="plain-list roster">
        {campaign.events.map((event) => (
          <li key={event}>
            <FaceView face={eventFace(event)} />
          </li>
        ))}
      </ul>
      {error && <Notice tone="danger">{error.message}</Notice>}
      {book ? <Reader book={book} chapterLevel={2} /> : !error && <Loading />}
    </>
  );
}
