import { speakerSubject } from "@feverline/rules/campaign/pictures";
import type { Ending, ToldCard } from "@feverline/rules/campaign/record";
import type { ReactElement } from "react";
import { Picture } from "../../../table/campaign/pictures/picture.tsx";
import { ScoreSheet } from "../../../table/campaign/story/score-sheet.tsx";
import { Paragraphs, StoryCard } from "../../../table/campaign/story/story-card.tsx";
import { t } from "./messages.ts";

interface KeptCardProps {
  card: ToldCard;
  headingLevel: number;
  ending?: Ending | null;
}

export function KeptCard({ card, headingLevel, ending }: KeptCardProps): ReactElement {
  return (
    <StoryCard card={card} headingLevel={headingLevel}>
      {card.chosen && <p className="book-chosen">{t("decided", { choice: card.chosen })}</p>}
      {card.id === ending?.id && <ScoreSheet ending={ending} />}
    </StoryCard>
  );
}

export function Quotation({ card: { speaker, text } }: { card: ToldCard }): ReactElement {
  return (
    <figure className="book-quote">
      {speaker && <Picture subject={speakerSubject(speaker)} />}
      <blockquote>
        <Paragraphs text={text} />
      </blockquote>
      {speaker && <figcaption className="soft small">{speaker}</figcaption>}
    </figure>
  );
}
