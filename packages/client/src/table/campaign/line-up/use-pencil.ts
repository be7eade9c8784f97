import type { Slot } from "@feverline/rules/campaign/line-up/line-up";
import type { SeatId } from "@feverline/rules/engine/vocabulary";
import { useEffect, useEffectEvent, useState } from "react";
import { useStore } from "../../../connection/store.ts";
import { useTable } from "../../controls.ts";
import { type Draft, detailedOption } from "../decision/draft.ts";

/** Every change is stored and sent to the whole table, so a name goes a word at a time and not by the letter. */
const TYPING_MS = 400;

/** A slot's answer as its chooser sees it: their own change, until the server has said what came of it. */
export function usePencil({ question, answer }: Slot, seat: SeatId): [Draft, (draft: Draft) => void] {
  const { match } = useTable();
  const { sending } = useStore(match);
  const [own, setOwn] = useState<{ draft: Draft; isSent: boolean }>();

  function send(draft: Draft): void {
    const { topic, owner } = question;
    const { picks, details, text } = draft;
    const isNamed = detailedOption(question, draft)?.write !== undefined;
    const more = { ...(owner !== null && { owner }), ...(isNamed && { text }) };
    match.send(seat, { do: "pencil-in", topic, picks, details, ...more });
    setOwn({ draft, isSent: true });
  }

  const flush = useEffectEvent(() => void (own && !own.isSent && send(own.draft)));
  useEffect(() => {
    if (own?.isSent !== false) return;
    const timer = setTimeout(() => flush(), TYPING_MS);
    return () => clearTimeout(timer);
  }, [own]);
  useEffect(() => () => flush(), []);

  // The server tidies a name, which must not happen under the cursor.
  const isTyped = own?.draft.picks.join() === answer.picks.join();
  const stored = { ...answer, text: isTyped ? own.draft.text : (answer.text ?? "") };
  const shown = own && (sending || !own.isSent) ? own.draft : stored;
  const change = (draft: Draft): void => {
    const isTyping = draft.picks === shown.picks && draft.details === shown.details;
    if (isTyping) setOwn({ draft, isSent: false });
    else send(draft);
  };
  return [shown, change];
}
