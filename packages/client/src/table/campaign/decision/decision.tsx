import "./decision.css";
import type { Question as Asked } from "@feverline/rules/campaign/decisions";
import { peopleAt, votingSeats } from "@feverline/rules/campaign/voters";
import type { CityId, PromptOf } from "@feverline/rules/engine/vocabulary";
import { MapPin } from "lucide-react";
import { type ReactElement, useEffect, useEffectEvent, useState } from "react";
import { Button } from "../../../ui/controls/button.tsx";
import { Choice } from "../../../ui/controls/choice.tsx";
import { usePreference } from "../../../ui/preferences/preference.ts";
import { useTable } from "../../controls.ts";
import { focusRegion } from "../../focus.ts";
import { boardStyle } from "../../preferences.ts";
import { seatOnDuty, type TableScene } from "../../scene.ts";
import { type TopicUi, useCampaignUi } from "../campaign-ui.ts";
import { t } from "../messages.ts";
import { AnswerButton } from "../stage/answer-button.tsx";
import { playerNames } from "../stage/people.tsx";
import { Sheet } from "../stage/sheet.tsx";
import { Unsealing } from "../story/unsealing.tsx";
import { Ballot } from "./ballot.tsx";
import { Details } from "./details.tsx";
import {
  type Draft,
  detailedOption,
  draftOf,
  draftsByCity,
  missingPart,
  proposalOf,
  withPicks,
} from "./draft.ts";
import { choiceLine, optionFace, partLabel, topicUi } from "./faces.ts";
import { Question } from "./question.tsx";
import { Tiles } from "./tiles.tsx";
import { useDraft } from "./use-draft.ts";

/** More options than this get the wide sheet. */
const FEW_OPTIONS = 4;

interface DecisionProps {
  prompt: PromptOf<"decision">;
  /** For a question that the player opened, and need not answer. Going back stands in for its first picks. */
  onBack?(): void;
}

/** One panel for every question that a campaign asks. */
export function Decision({ prompt, onBack }: DecisionProps): ReactElement {
  const topic = topicUi(useCampaignUi(), prompt.topic, useTable());
  const firstPicks = topic.firstPicks?.(prompt) ?? [];
  const [draft, setDraft] = useDraft(prompt, onBack ? [] : firstPicks);
  const [hadProposal, setHadProposal] = useState(false);
  if (!prompt.proposal) {
    const options = prompt.options.filter(({ id }) => !onBack || !firstPicks.includes(id));
    return (
      <Drafting
        prompt={{ ...prompt, options }}
        {...{ topic, draft, hadProposal, onBack }}
        onChange={setDraft}
      />
    );
  }
  if (!hadProposal) setHadProposal(true);
  return <Ballot prompt={prompt} proposal={prompt.proposal} topic={topic} />;
}

interface MapPickProps {
  cities: readonly CityId[];
  onPick(city: CityId): void;
  onBack(): void;
}

function MapPick({ cities, onPick, onBack }: MapPickProps): ReactElement {
  const { desk } = useTable();
  const offer = useEffectEvent(() => desk.update({ offer: { cities, pick: onPick } }));
  useEffect(() => {
    offer();
    // The map takes no focus until it has been uncovered.
    const frame = requestAnimationFrame(() => focusRegion("board"));
    return () => {
      cancelAnimationFrame(frame);
      desk.update({ offer: null });
    };
  }, [desk]);
  return (
    <>
      <p>{t("decision.onMap.ask")}</p>
      <Button onPress={onBack}>{t("decision.onMap.back")}</Button>
    </>
  );
}

function whatIsLeft(question: Asked, topic: TopicUi, draft: Draft, scene: TableScene): string {
  if (question.count > 1) return t("decision.count", { picked: draft.picks.length, count: question.count });
  const option = detailedOption(question, draft);
  if (!option) return t("decision.pick");
  const part = missingPart(question, draft);
  if (part) return t("decision.part", { part: partLabel(topic, part, option) });
  const choice = choiceLine(topic, question, draft, scene);
  return topic.moment ? t("decision.lasting", { choice }) : choice;
}

interface DraftingProps extends DecisionProps {
  topic: TopicUi;
  draft: Draft;
  hadProposal: boolean;
  onChange(draft: Draft): void;
}

function Drafting({ prompt, topic, draft, hadProposal, onChange, onBack }: DraftingProps): ReactElement {
  const table = useTable();
  const { view, board, send } = table;
  const seat = seatOnDuty(view);
  const title = topic.title(prompt, table);
  const faces = new Map(
    prompt.options.map((option) => [option.id, optionFace(topic, option, prompt, table)]),
  );
  const groups = [...new Set([...faces.values()].map(({ group = "" }) => group))];
  const [group = "", setGroup] = useState(faces.get(draft.picks[0] ?? "")?.group ?? groups[0]);
  const hasMap = usePreference(boardStyle) === "map";
  const [isOnMap, setOnMap] = useState(false);

  const shown = prompt.options.filter(({ id }) => (faces.get(id)?.group ?? "") === group);
  const option = detailedOption(prompt, draft);
  const byCity = draftsByCity(prompt, draft, shown, (id) => board.byId.has(id));
  const command = proposalOf(prompt, draft);
  const isAlone = peopleAt(view, votingSeats(view, prompt.owner)).length === 1;

  function turnTo(next: string): void {
    setGroup(next);
    const inGroup = prompt.options.filter(({ id }) => faces.get(id)?.group === next).map(({ id }) => id);
    if (prompt.count === 1) onChange(draftOf(prompt, inGroup.length === 1 ? inGroup : []));
  }

  function pickOptions(picks: string[]): void {
    if (picks.length > prompt.count) table.notify(t("decision.full", { count: prompt.count }));
    else {
      table.desk.update({ notice: null });
      onChange(withPicks(prompt, draft, picks));
    }
  }

  function pickCity(city: CityId): void {
    onChange(byCity.get(city) ?? draft);
    setOnMap(false);
  }

  const mapButton = seat !== undefined && hasMap && byCity.size > 0 && (
    <Button className="decision-map" icon={MapPin} onPress={() => setOnMap(true)}>
      {t("decision.onMap")}
    </Button>
  );
  const waiting = t("waiting.choose", { names: playerNames(table, prompt.seats) });
  return (
    <Sheet
      title={title}
      size={prompt.options.length > FEW_OPTIONS ? "wide" : "narrow"}
      prelude={prompt.card && !hadProposal && <Unsealing card={prompt.card} />}
      aside={
        isOnMap && <MapPick cities={[...byCity.keys()]} onPick={pickCity} onBack={() => setOnMap(false)} />
      }
      status={<p role="status">{seat === undefined ? waiting : whatIsLeft(prompt, topic, draft, table)}</p>}
      actions={
        <>
          {onBack && <Button onPress={onBack}>{t("decision.back")}</Button>}
          {seat !== undefined && (
            <AnswerButton
              variant="primary"
              isDisabled={!command}
              onPress={() => command && send(seat, command)}
            >
              {isAlone ? (topic.action?.(draft.picks) ?? t("decision.choose")) : t("decision.propose")}
            </AnswerButton>
          )}
        </>
      }
    >
      <Question question={prompt} topic={topic} />
      {hadProposal && <p className="decision-dropped">{t("decision.failed")}</p>}
      {groups.length > 1 && (
        <Choice
          label={t("decision.groups")}
          value={group}
          options={groups.map((value) => ({ value, label: value }))}
          onChange={turnTo}
        />
      )}
      {!option?.parts && mapButton}
      <Tiles
        label={title}
        isLabelHidden
        layout={topic.layout ?? "rows"}
        faces={new Map([...faces].filter(([, face]) => (face.group ?? "") === group))}
        picked={seat === undefined ? [] : draft.picks}
        isMultiple={prompt.count > 1}
        isDisabled={seat === undefined}
        onChange={pickOptions}
      />
      {option && seat !== undefined && (
        <Details topic={topic} option={option} draft={draft} onChange={onChange}>
          {option.parts && mapButton}
        </Details>
      )}
    </Sheet>
  );
}
