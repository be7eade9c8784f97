import type { LineUp, Slot } from "@feverline/rules/campaign/line-up/line-up";
import type { SeatId } from "@feverline/rules/engine/vocabulary";
import { type ReactElement, useMemo } from "react";
import { Portrait } from "../../../ui/art/portrait.tsx";
import { Button } from "../../../ui/controls/button.tsx";
import { TableContext, useTable } from "../../controls.ts";
import { useCampaignUi } from "../campaign-ui.ts";
import { Details } from "../decision/details.tsx";
import { detailedOption, withPicks } from "../decision/draft.ts";
import { optionFace, topicUi } from "../decision/faces.ts";
import { Question } from "../decision/question.tsx";
import { Tiles } from "../decision/tiles.tsx";
import { FaceView } from "../face.tsx";
import { t as frame } from "../messages.ts";
import { retirementOf } from "./gathering.tsx";
import { t } from "./messages.ts";
import { SeatName } from "./seats.tsx";
import { slotFace, viewAt } from "./slots.ts";
import { usePencil } from "./use-pencil.ts";

/** Everyone's face as it takes shape: that of a new alias, or else of the character. */
export function Faces({ lineUp }: { lineUp: LineUp }): ReactElement {
  const table = useTable();
  const ui = useCampaignUi();
  return (
    <ul className="plain-list line-up-faces" aria-label={t("seats")}>
      {[...table.view.seats.entries()].map(([seat, { character }]) => {
        const own = lineUp.slots.filter(({ question }) => question.owner === seat);
        const slot = own.findLast(({ answer }) => answer.details.length > 0) ?? own[0];
        const { title = t("slot.open"), picture } = (slot && slotFace(ui, table, slot)) ?? {};
        return (
          <li key={seat}>
            <FaceView
              face={{ title, picture: picture ?? <Portrait character={character} shape="square" /> }}
            />
            <span className="line-up-player">
              <SeatName seat={seat} />
            </span>
          </li>
        );
      })}
    </ul>
  );
}

interface EditorProps {
  lineUp: LineUp;
  slot: Slot;
  seat: SeatId;
}

function Options({ lineUp, slot, seat }: EditorProps): ReactElement {
  const table = useTable();
  const { question, taken } = slot;
  const topic = topicUi(useCampaignUi(), question.topic, table);
  const [draft, setDraft] = usePencil(slot, seat);
  const isCharacter = question.topic === "character";
  // The first seat is offered every character, so the tiles keep their places while the others choose.
  const all = (isCharacter && lineUp.slots.find((one) => one.question.topic === "character")) || slot;
  const isFree = (id: string): boolean =>
    !taken.includes(id) && question.options.some((one) => one.id === id);
  const faces = all.question.options.map((option) => {
    const face = optionFace(topic, option, question, table);
    return [option.id, isFree(option.id) ? face : { ...face, subtitle: t("taken") }] as const;
  });
  const option = detailedOption(question, draft);
  const retirement = isCharacter && retirementOf(table.view, question.owner ?? 0);

  function pick(picks: string[]): void {
    if (picks.length > question.count) table.notify(frame("decision.full", { count: question.count }));
    else {
      table.desk.update({ notice: null });
      setDraft(picks.length > 0 ? withPicks(question, draft, picks) : { picks, details: [], text: "" });
    }
  }

  return (
    <>
      <Question question={question} topic={topic} />
      {retirement && <p className="decision-dropped">{retirement}</p>}
      <Tiles
        label={topic.title(question, table)}
        isLabelHidden
        layout={topic.layout ?? "rows"}
        faces={new Map(faces)}
        picked={draft.picks}
        isMultiple={question.count > 1}
        isFree={isFree}
        onChange={pick}
      />
      {option && (
        <Details topic={topic} option={option} draft={draft} onChange={setDraft}>
          {null}
        </Details>
      )}
      {option && isCharacter && (
        <Button variant="quiet" className="decision-map" onPress={() => pick([])}>
          {t("release")}
        </Button>
      )}
    </>
  );
}

export function SlotEditor(props: EditorProps): ReactElement {
  const table = useTable();
  const asked = useMemo(() => ({ ...table, view: viewAt(table.view, props.slot) }), [table, props.slot]);
  return (
    <TableContext value={asked}>
      <Options {...props} />
    </TableContext>
  );
}
