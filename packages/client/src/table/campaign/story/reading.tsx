import { monthSubject } from "@feverline/rules/campaign/pictures";
import { campaignOf, type ToldCard } from "@feverline/rules/campaign/record";
import type { Result, View } from "@feverline/rules/engine/state";
import type { PromptOf } from "@feverline/rules/engine/vocabulary";
import { ArrowRight } from "lucide-react";
import type { ReactElement } from "react";
import { useTable } from "../../controls.ts";
import { seatOnDuty } from "../../scene.ts";
import { useCampaignUi } from "../campaign-ui.ts";
import { t } from "../messages.ts";
import { gameName, OUTCOME_TONES } from "../months.ts";
import { Objectives } from "../objectives.tsx";
import { Picture } from "../pictures/picture.tsx";
import { AnswerButton } from "../stage/answer-button.tsx";
import { People } from "../stage/people.tsx";
import { Sheet } from "../stage/sheet.tsx";
import { Stamp } from "../stamp.tsx";
import { ScoreSheet } from "./score-sheet.tsx";
import { StoryCard } from "./story-card.tsx";
import { Unsealing } from "./unsealing.tsx";

const STATUS_TONES = { open: undefined, complete: "good", failed: "danger" } as const;

function stampWords({ id, kind, status }: ToldCard, { result, campaign }: View): string | undefined {
  if (status) return t(`objective.${status}`);
  if (kind === "amendment") return t("amendment.stamp");
  if (id === campaign?.ending?.id) return t("score.stamp", { score: campaign.ending.score });
  return kind === "debrief" && result ? t(`outcome.${result.outcome}`) : undefined;
}

function outcomeOn({ kind }: ToldCard, { result }: View): Result["outcome"] | undefined {
  return kind === "debrief" ? result?.outcome : undefined;
}

export function CardStamp({ card }: { card: ToldCard }): ReactElement | null {
  const { view } = useTable();
  const outcome = outcomeOn(card, view);
  const words = stampWords(card, view);
  if (!words) return null;
  return (
    <Stamp isFresh tone={card.status ? STATUS_TONES[card.status] : outcome && OUTCOME_TONES[outcome]}>
      {words}
    </Stamp>
  );
}

/** A card as it is read at the table, with whatever its kind calls for. */
export function CardInPlay({ card }: { card: ToldCard }): ReactElement {
  const { view } = useTable();
  const campaign = campaignOf(view);
  return (
    <StoryCard
      card={card}
      headingLevel={2}
      context={card.label || card.kind === "epilogue" ? undefined : gameName(campaign)}
      stamp={<CardStamp card={card} />}
    >
      {(card.kind === "briefing" || outcomeOn(card, view)) && <Objectives />}
      {card.id === campaign.ending?.id && <ScoreSheet ending={campaign.ending} />}
    </StoryCard>
  );
}

export function Reading({ prompt: { card, ready } }: { prompt: PromptOf<"story"> }): ReactElement {
  const { view, send } = useTable();
  const { monthPicture } = useCampaignUi();
  const seat = seatOnDuty(view);
  const { month } = campaignOf(view);
  const isHeaded = card.kind === "briefing" || card.id === view.campaign?.ending?.id;
  return (
    <Sheet
      title={card.title}
      picture={isHeaded && <Picture subject={monthSubject(month)}>{monthPicture?.(month)}</Picture>}
      prelude={<Unsealing card={card} />}
      status={<People owner={null} standing={(person) => (ready.includes(person) ? "ready" : "reading")} />}
      actions={
        seat !== undefined && (
          <AnswerButton variant="primary" icon={ArrowRight} onPress={() => send(seat, { do: "ready" })}>
            {t(`ready.${card.kind}`)}
          </AnswerButton>
        )
      }
    >
      <CardInPlay card={card} />
    </Sheet>
  );
}
