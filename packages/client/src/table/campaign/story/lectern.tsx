import "./lectern.css";
import { monthSubject, ruleSubject, speakerSubject } from "@feverline/rules/campaign/pictures";
import { campaignOf, type ToldCard } from "@feverline/rules/campaign/record";
import type { PromptOf } from "@feverline/rules/engine/vocabulary";
import { ChevronLeft, ChevronRight } from "lucide-react";
import { type ReactElement, useEffect, useRef } from "react";
import { IconButton } from "../../../ui/controls/button.tsx";
import { catalogue } from "../../../ui/text/catalogue.ts";
import { useTable } from "../../controls.ts";
import { useCampaignUi } from "../campaign-ui.ts";
import { t as frame } from "../messages.ts";
import { gameName } from "../months.ts";
import { demandOf } from "../objectives.tsx";
import { Picture } from "../pictures/picture.tsx";
import { playerNames } from "../stage/people.tsx";
import { CardStamp } from "./reading.tsx";
import { ScoreSheet } from "./score-sheet.tsx";
import { kindName, Paragraphs } from "./story-card.tsx";
import { usePages } from "./use-pages.ts";

const t = catalogue("lectern", {
  waiting: "Waiting for {{names}}",
  proposed: "Proposed",
  page: "Page {{page}} of {{pages}}",
  back: "Previous page",
  on: "Next page",
});

/** Aloud, and without hurry. */
const MS_PER_LETTER = 70;

interface LecternProps {
  card: ToldCard;
  prompt: PromptOf<"story"> | PromptOf<"decision">;
}

function Goals(): ReactElement {
  const objectives = useCampaignUi().objectives(useTable());
  return (
    <div className="lectern-aside">
      <p className="eyebrow">{demandOf(objectives)}</p>
      <ul>
        {objectives.list.map(({ id, title }) => (
          <li key={id}>{title}</li>
        ))}
      </ul>
    </div>
  );
}

function Options({ prompt: { options, proposal } }: { prompt: PromptOf<"decision"> }): ReactElement {
  return (
    <ol className="lectern-options">
      {options.map(({ id, label, detail }) => (
        <li key={id} data-proposed={proposal?.picks.includes(id) || undefined}>
          <strong>{label}</strong> <span>{detail}</span> <b className="lectern-proposed">{t("proposed")}</b>
        </li>
      ))}
    </ol>
  );
}

/** A card as the shared screen's reading mode shows it. */
export default function Lectern({ card, prompt }: LecternProps): ReactElement {
  const table = useTable();
  const { desk } = table;
  const campaign = campaignOf(table.view);
  const text = useRef<HTMLDivElement>(null);
  const options = prompt.kind === "decision" ? prompt.options : [];
  const letters = [card.text, card.rule, ...options.flatMap(({ label, detail }) => [label, detail])].join(
    "",
  ).length;
  const { page, count, turnTo } = usePages(text, letters * MS_PER_LETTER);
  const isEnding = card.id === campaign.ending?.id;

  useEffect(() => {
    desk.update({ covered: true });
    return () => desk.update({ covered: false });
  }, [desk]);

  return (
    <section className="lectern" aria-label={frame("stage.label")}>
      <div className="lectern-head">
        <div>
          <p className="eyebrow">
            {card.kind === "epilogue" ? kindName(card) : `${kindName(card)} · ${gameName(campaign)}`}
          </p>
          <h2>{card.title}</h2>
          <CardStamp card={card} />
        </div>
        {(card.kind === "briefing" || isEnding) && <Picture subject={monthSubject(campaign.month)} />}
      </div>
      {card.kind === "amendment" && (
        <div className="lectern-figure" data-wide>
          <Picture subject={ruleSubject(card.id)} />
        </div>
      )}
      {card.speaker && (
        <p className="lectern-figure">
          <Picture subject={speakerSubject(card.speaker)} />
          {card.speaker}
        </p>
      )}
      <div ref={text} className="lectern-text">
        <div>
          {card.text && <Paragraphs text={card.text} />}
          {card.rule && (
            <div className="lectern-aside">
              <p className="eyebrow">{frame("story.rule")}</p>
              <Paragraphs text={card.rule} />
            </div>
          )}
          {card.kind === "briefing" && <Goals />}
          {prompt.kind === "decision" && <Options prompt={prompt} />}
          {isEnding && campaign.ending && <ScoreSheet ending={campaign.ending} />}
        </div>
      </div>
      <div className="lectern-foot">
        <p>{t("waiting", { names: playerNames(table, prompt.seats) })}</p>
        {count > 1 && (
          <>
            <IconButton label={t("back")} icon={ChevronLeft} onPress={() => turnTo(page - 1)} />
            <p>{t("page", { page: page + 1, pages: count })}</p>
            <IconButton label={t("on")} icon={ChevronRight} onPress={() => turnTo(page + 1)} />
          </>
        )}
      </div>
    </section>
  );
}
