import { isAnswered, type LineUp, openAnswer } from "@feverline/rules/campaign/line-up/line-up";
import { personAt, votingSeats } from "@feverline/rules/campaign/voters";
import type { View } from "@feverline/rules/engine/state";
import type { SeatId } from "@feverline/rules/engine/vocabulary";
import { Hand, Play } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import type { Match } from "../../../connection/match.ts";
import { useStore } from "../../../connection/store.ts";
import { useTable } from "../../controls.ts";
import type { TableScene } from "../../scene.ts";
import { proposalOf } from "../decision/draft.ts";
import { AnswerButton } from "../stage/answer-button.tsx";
import { playerNames } from "../stage/people.tsx";
import { t } from "./messages.ts";
import { isVacant } from "./seats.tsx";

/** The viewer's seat that has a say in what is this owner's to choose, or with `null` the group's. */
export function seatWithSay(view: View, owner: SeatId | null): SeatId | undefined {
  return votingSeats(view, owner).find((seat) => view.you.includes(seat));
}

export function sayReady(match: Match, ready: boolean): void {
  const { view } = match.state();
  const seat = seatWithSay(view, null);
  if (seat === undefined || !view.lineUp) return;
  match.send(seat, { do: "be-ready", prompt: view.prompt?.id, ready, revision: view.lineUp.revision });
}

export function isReady(view: View, { ready }: LineUp): boolean {
  return view.you.some((seat) => ready.includes(personAt(view, seat)));
}

function whyNotYet(scene: TableScene, { slots }: LineUp): string | undefined {
  const { view } = scene;
  const vacant = [...view.seats.keys()].find((seat) => isVacant(scene, seat));
  if (vacant !== undefined) return t("vacant", { seat: vacant + 1 });
  const isOpen = slots.some(
    (slot) => !isAnswered(slot) && seatWithSay(view, slot.question.owner) !== undefined,
  );
  return isOpen ? t("unchosen") : undefined;
}

export function Readiness({ lineUp }: { lineUp: LineUp }): ReactElement {
  const table = useTable();
  const { view } = table;
  const others = votingSeats(view, null).filter(
    (seat) => !view.you.includes(seat) && !lineUp.ready.includes(personAt(view, seat)),
  );
  const waiting = others.length > 0 && t("waiting", { names: playerNames(table, others) });
  return <p role="status">{whyNotYet(table, lineUp) ?? waiting}</p>;
}

/** A browser joins the line-up as it opens it. So whoever is here and has not is a program, which may only vote. */
function CallForVote({ lineUp }: { lineUp: LineUp }): ReactNode {
  const { view, match, send } = useTable();
  const { away = [] } = useStore(match);
  const { prompt } = view;
  const answer = openAnswer(lineUp);
  if (prompt?.kind !== "decision" || !answer) return null;
  const seat = seatWithSay(view, prompt.owner);
  const command = proposalOf(prompt, { ...answer, text: answer.text ?? "" });
  const isWanted = votingSeats(view, prompt.owner).some(
    (voter) => !away.includes(voter) && !lineUp.joined.includes(personAt(view, voter)),
  );
  if (seat === undefined || !command || !isWanted) return null;
  return (
    <AnswerButton variant="quiet" onPress={() => send(seat, command)}>
      {t("vote")}
    </AnswerButton>
  );
}

export function ReadyButton({ lineUp, children }: { lineUp: LineUp; children: string }): ReactNode {
  const table = useTable();
  const { view, match } = table;
  if (seatWithSay(view, null) === undefined) return null;
  return isReady(view, lineUp) ? (
    <>
      <CallForVote lineUp={lineUp} />
      <AnswerButton icon={Hand} onPress={() => sayReady(match, false)}>
        {t("unready")}
      </AnswerButton>
    </>
  ) : (
    <AnswerButton
      variant="primary"
      icon={Play}
      isDisabled={whyNotYet(table, lineUp) !== undefined}
      onPress={() => sayReady(match, true)}
    >
      {children}
    </AnswerButton>
  );
}
