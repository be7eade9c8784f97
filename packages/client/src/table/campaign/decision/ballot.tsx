import { personAt } from "@feverline/rules/campaign/voters";
import type { PromptOf } from "@feverline/rules/engine/vocabulary";
import { Check, Undo2, X } from "lucide-react";
import type { ReactElement } from "react";
import { Notice } from "../../../ui/controls/states.tsx";
import { isolated } from "../../../ui/text/names.ts";
import { useTable } from "../../controls.ts";
import { seatOnDuty } from "../../scene.ts";
import type { TopicUi } from "../campaign-ui.ts";
import { FaceView } from "../face.tsx";
import { t } from "../messages.ts";
import { AnswerButton } from "../stage/answer-button.tsx";
import { People, playerName, playerNames, type Standing } from "../stage/people.tsx";
import { Sheet } from "../stage/sheet.tsx";
import { chosenFace, optionFace } from "./faces.ts";
import { Question } from "./question.tsx";

interface BallotProps {
  prompt: PromptOf<"decision">;
  proposal: NonNullable<PromptOf<"decision">["proposal"]>;
  topic: TopicUi;
}

/** C7: one member's proposal, and the others' votes on it. */
export function Ballot({ prompt, proposal, topic }: BallotProps): ReactElement {
  const table = useTable();
  const { view, send } = table;
  const voter = seatOnDuty(view);
  const isMine = view.you.some((seat) => personAt(view, seat) === personAt(view, proposal.by));
  const picked = prompt.options.filter(({ id }) => proposal.picks.includes(id));
  const standing = (person: number): Standing => {
    if (proposal.yes.includes(person)) return "yes";
    return proposal.no.includes(person) ? "no" : "thinking";
  };

  const actions = (
    <>
      {view.you.includes(proposal.by) && (
        <AnswerButton icon={Undo2} onPress={() => send(proposal.by, { do: "retract", prompt: prompt.id })}>
          {t("proposal.retract")}
        </AnswerButton>
      )}
      {voter !== undefined && (
        <>
          <AnswerButton icon={X} onPress={() => send(voter, { do: "vote", agree: false })}>
            {t("proposal.disagree")}
          </AnswerButton>
          <AnswerButton
            variant="primary"
            icon={Check}
            onPress={() => send(voter, { do: "vote", agree: true })}
          >
            {t("proposal.agree")}
          </AnswerButton>
        </>
      )}
    </>
  );

  return (
    <Sheet
      title={topic.title(prompt, table)}
      status={<People owner={prompt.owner} standing={standing} />}
      actions={actions}
    >
      <Question question={prompt} topic={topic} />
      <div className="proposal" ref={(node) => node?.scrollIntoView({ block: "nearest" })}>
        <p className="eyebrow">
          {isMine
            ? t("proposal.yours")
            : t("proposal.by", { name: isolated(playerName(table, proposal.by)) })}
        </p>
        {picked.map((option) => (
          <FaceView
            key={option.id}
            face={
              picked.length > 1
                ? optionFace(topic, option, prompt, table)
                : chosenFace(topic, prompt, proposal, table)
            }
          />
        ))}
        {proposal.tied ? (
          <Notice tone="caution">
            {voter === undefined
              ? t("proposal.tied", { name: playerNames(table, prompt.seats) })
              : t("proposal.tied.you")}
          </Notice>
        ) : (
          <p className="soft small">{t("proposal.rule")}</p>
        )}
      </div>
    </Sheet>
  );
}
