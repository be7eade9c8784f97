import type { PromptOf } from "@feverline/rules/engine/vocabulary";
import { useEffect, useState } from "react";
import { keepUnfinished, useUnfinished } from "../../../ui/preferences/unfinished.ts";
import { useTable } from "../../controls.ts";
import { type Draft, draftOf } from "./draft.ts";

/** The same from the first proposal to the last, so that a dropped one does not cost anybody their draft. */
export function questionKey({ topic, owner, count, options, about, card }: PromptOf<"decision">): string {
  return JSON.stringify([topic, owner, count, options, about, card?.id]);
}

/** The answer in the making. It is kept, through a reload too, for as long as its question stands. */
export function useDraft(
  prompt: PromptOf<"decision">,
  firstPicks: string[],
): [Draft, (draft: Draft) => void] {
  const { match } = useTable();
  const [key] = useState(`decision.${location.pathname}`);
  const question = questionKey(prompt);
  const [blank] = useState(() => draftOf(prompt, firstPicks));
  const [kept, keep] = useUnfinished<{ question: string; draft: Draft }>(key);
  useEffect(
    () => () => {
      const asked = match.state().view.prompt;
      if (asked?.kind !== "decision" || questionKey(asked) !== question) keepUnfinished(key, undefined);
    },
    [match, key, question],
  );
  return [kept?.question === question ? kept.draft : blank, (draft) => keep({ question, draft })];
}
