import "../campaign.css";
import "./story.css";
import { ruleSubject, speakerSubject } from "@feverline/rules/campaign/pictures";
import type { ToldCard } from "@feverline/rules/campaign/record";
import type { ReactElement, ReactNode } from "react";
import { Heading } from "react-aria-components";
import { t } from "../messages.ts";
import { Picture } from "../pictures/picture.tsx";

export function kindName({ kind, status, label = "" }: ToldCard): string {
  return t(status === "complete" || status === "failed" ? `kind.${status}` : `kind.${kind}`, { label });
}

export function Paragraphs({ text }: { text: string }): ReactElement {
  return (
    <div className="story-text">
      {[...text.split(/\n\s*\n/).entries()].map(([place, paragraph]) => (
        <p key={place}>{paragraph}</p>
      ))}
    </div>
  );
}

interface StoryCardProps {
  card: ToldCard;
  headingLevel: number;
  /** Follows the card's kind: the month, say. */
  context?: string;
  stamp?: ReactNode;
  children?: ReactNode;
}

export function StoryCard(props: StoryCardProps): ReactElement {
  const { card, headingLevel, context, stamp, children } = props;
  return (
    <article className="story-card" data-kind={card.kind}>
      <div className="story-head">
        {card.speaker && <Picture subject={speakerSubject(card.speaker)} />}
        <div>
          <p className="eyebrow">{context ? `${kindName(card)} · ${context}` : kindName(card)}</p>
          <Heading level={headingLevel} className="story-title">
            {card.title}
          </Heading>
          {card.speaker && <p className="story-speaker">{card.speaker}</p>}
        </div>
        {stamp}
      </div>
      {card.kind === "amendment" && <Picture subject={ruleSubject(card.id)} />}
      {card.text && <Paragraphs text={card.text} />}
      {card.rule && (
        <div className="story-rule">
          <p className="eyebrow">{t("story.rule")}</p>
          <Paragraphs text={card.rule} />
        </div>
      )}
      {children}
    </article>
  );
}
