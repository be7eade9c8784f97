import {
  isAnswered,
  isSameQuestion,
  type LineUp,
  type Slot,
} from "@feverline/rules/campaign/line-up/line-up";
import { campaignOf, rosterEntryOf } from "@feverline/rules/campaign/record";
import { peopleAt, votingSeats } from "@feverline/rules/campaign/voters";
import type { SeatId } from "@feverline/rules/engine/vocabulary";
import { type ReactElement, type ReactNode, useState } from "react";
import { Button } from "../../../ui/controls/button.tsx";
import { useTable } from "../../controls.ts";
import { cardNames } from "../../words.tsx";
import { useCampaignUi } from "../campaign-ui.ts";
import { topicUi } from "../decision/faces.ts";
import { characterFace, eventFace } from "../decision/topics.tsx";
import { FaceView } from "../face.tsx";
import { t as frame } from "../messages.ts";
import { monthName } from "../months.ts";
import { Objectives } from "../objectives.tsx";
import { AnswerButton } from "../stage/answer-button.tsx";
import { Sheet } from "../stage/sheet.tsx";
import { retirementOf } from "./gathering.tsx";
import { t } from "./messages.ts";
import { isReady, Readiness, ReadyButton, sayReady, seatWithSay } from "./readiness.tsx";
import { MoreSeats, Seats } from "./seats.tsx";
import { Faces, SlotEditor } from "./slot-editor.tsx";
import { slotFace, slotTitle } from "./slots.ts";

interface SlotProps {
  slot: Slot;
  onEdit(slot: Slot): void;
}

function SlotHead({ slot, onEdit }: SlotProps): ReactElement {
  const table = useTable();
  const ui = useCampaignUi();
  const { topic, owner, options, count } = slot.question;
  const verb = isAnswered(slot) ? "change" : "choose";
  const isOpen = options.length > count || options.some(({ write }) => write !== undefined);
  const key = `slot.${topic}`;
  return (
    <div className="line-up-slot-head">
      <span className="eyebrow">{t.has(key) ? t(key) : topicUi(ui, topic, table).slotLabel}</span>
      {isOpen && seatWithSay(table.view, owner) !== undefined && (
        <Button
          aria-label={t(`${verb}.of`, { title: slotTitle(ui, table, slot) })}
          onPress={() => onEdit(slot)}
        >
          {t(verb)}
        </Button>
      )}
    </div>
  );
}

function OwnSlot({ slot, onEdit }: SlotProps): ReactElement {
  const table = useTable();
  const face = slotFace(useCampaignUi(), table, slot);
  const { topic, owner } = slot.question;
  const facts = topic === "character" ? face?.facts : face?.facts?.slice(0, 1);
  return (
    <div>
      <SlotHead slot={slot} onEdit={onEdit} />
      {face ? (
        <FaceView face={{ ...face, text: undefined, facts }} />
      ) : (
        <p className="soft small">{retirementOf(table.view, owner ?? 0) ?? t("slot.open")}</p>
      )}
    </div>
  );
}

/** For a seat whose character is settled, as it is while a program answers its own prompts. */
function Settled({ seat }: { seat: SeatId }): ReactNode {
  const { view } = useTable();
  const member = rosterEntryOf(view, view.seats[seat]?.character ?? null);
  return member && <FaceView face={{ ...characterFace(member), text: undefined }} />;
}

function Events({ slot, onEdit }: SlotProps): ReactElement {
  const table = useTable();
  const { picks } = slot.answer;
  const { about, count } = slot.question;
  const last = String(about?.last ?? "")
    .split(",")
    .filter(Boolean);
  const added = last.length > 0 ? picks.filter((id) => !last.includes(id)) : [];
  const dropped = last.filter((id) => !picks.includes(id));
  const notes = [
    last.length > 0 && last.length !== count && t("events.more", { count }),
    added.length > 0 && t("events.added", { events: cardNames(table, added) }),
    dropped.length > 0 && t("events.dropped", { events: cardNames(table, dropped) }),
    picks.length < count && `${frame("decision.count", { picked: picks.length, count })}.`,
  ].filter(Boolean);
  return (
    <div className="line-up-events">
      <SlotHead slot={slot} onEdit={onEdit} />
      <ul className="plain-list" aria-label={t("slot.events")}>
        {picks.map((id) => (
          <li key={id}>
            <FaceView face={{ ...eventFace(id), text: undefined }} />
          </li>
        ))}
      </ul>
      {notes.length > 0 && <p className="soft small">{notes.join(" ")}</p>}
    </div>
  );
}

/** C14: characters, aliases and events, chosen by everyone at once. */
export function Choosing({ lineUp }: { lineUp: LineUp }): ReactElement {
  const table = useTable();
  const { view, match } = table;
  const ui = useCampaignUi();
  const { slots } = lineUp;
  const isOwn = ({ question: { owner } }: Slot): boolean => owner !== null && view.you.includes(owner);
  const [editing, setEditing] = useState(slots.find((slot) => isOwn(slot) && !isAnswered(slot))?.question);
  // When a seat goes, the later ones move up, and an open editor would be choosing for a neighbour.
  const [seatCount, setSeatCount] = useState(view.seats.length);
  if (view.seats.length !== seatCount) {
    if (view.seats.length < seatCount) setEditing(undefined);
    setSeatCount(view.seats.length);
  }
  const title = t("title", { month: monthName(campaignOf(view).month) });

  function edit({ question }: Slot): void {
    if (isReady(view, lineUp)) sayReady(match, false);
    setEditing(question);
  }

  const slot = editing && slots.find(({ question }) => isSameQuestion(question, editing));
  const seat = slot && seatWithSay(view, slot.question.owner);
  if (slot && seat !== undefined) {
    const { topic, owner, count } = slot.question;
    const next = slots
      .slice(slots.indexOf(slot) + 1)
      .find((one) =>
        one.question.owner === owner ? one.answer.details.length > 0 : isOwn(one) && !isAnswered(one),
      );
    return (
      <Sheet
        key={`${topic} ${owner}`}
        title={slotTitle(ui, table, slot)}
        size="wide"
        status={
          count > 1 && (
            <p role="status">{frame("decision.count", { picked: slot.answer.picks.length, count })}</p>
          )
        }
        actions={
          <AnswerButton
            variant="primary"
            onPress={() => setEditing(isAnswered(slot) ? next?.question : undefined)}
          >
            {t(next && isAnswered(slot) ? "next" : "done")}
          </AnswerButton>
        }
      >
        <Faces lineUp={lineUp} />
        <SlotEditor lineUp={lineUp} slot={slot} seat={seat} />
      </Sheet>
    );
  }

  const isAlone = peopleAt(view, votingSeats(view, null)).length === 1;
  const ownedBy = (owner: SeatId | null): Slot[] => slots.filter(({ question }) => question.owner === owner);
  return (
    <Sheet
      title={title}
      size="wide"
      status={<Readiness lineUp={lineUp} />}
      actions={<ReadyButton lineUp={lineUp}>{t(isAlone ? "deal" : "deal.together")}</ReadyButton>}
    >
      <div className="decision-head">
        <h2 className="story-title">{title}</h2>
        <p className="soft">{t(isAlone ? "lead.alone" : "lead")}</p>
      </div>
      <Seats>
        {(owner) => (
          <>
            <Settled seat={owner} />
            {ownedBy(owner).map((one) => (
              <OwnSlot key={one.question.topic} slot={one} onEdit={edit} />
            ))}
          </>
        )}
      </Seats>
      {ownedBy(null).map((one) => (
        <Events key={one.question.topic} slot={one} onEdit={edit} />
      ))}
      {campaignOf(view).funding === 0 && <p className="soft small">{t("events.none")}</p>}
      <div className="row">
        <MoreSeats />
      </div>
      <details className="disclosure">
        <summary>{frame("objectives")}</summary>
        <Objectives />
      </details>
    </Sheet>
  );
}
