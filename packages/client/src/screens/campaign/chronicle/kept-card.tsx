import type { Ending, ToldCard } from "@feverline/rules/campaign/record";
import type { ReactElement } from "react";
import { ScoreSheet } from "../../../table/campaign/story/score-sheet.tsx";
import { StoryCard } from "../../../table/campaign/story/story-card.tsx";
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
