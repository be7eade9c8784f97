import { useEffect, useEffectEvent } from "react";
import { endTurn, undo } from "./actions/turn-buttons.tsx";
import { type Controls, useTable } from "./controls.ts";
import { SETTLED } from "./desk.ts";
import { focusRegion, isTyping } from "./focus.ts";
import { typedLetter } from "./typed-letter.ts";

const WITH_ALT: Partial<Record<string, (table: Controls) => void>> = {
  m: () => focusRegion("board"),
  h: () => focusRegion("hand"),
  a: () => focusRegion("actions"),
  n: endTurn,
};

function putAway({ desk, playback }: Controls): void {
  const { selected, choice } = desk.state();
  playback.skip();
  desk.update(selected || choice ? SETTLED : { sheet: null, hint: null, hovered: null });
}

/** No shortcut is a bare letter: those belong to a screen reader, and to spelling a city on the map. */
export function useShortcuts(): void {
  const table = useTable();
  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    if (isTyping(event.target) || document.querySelector('[role="dialog"]')) return;
    const undoing =
      (event.ctrlKey || event.metaKey) && typedLetter(event) === "z" && !event.shiftKey && !event.altKey;
    const withAlt = event.altKey && !event.ctrlKey ? WITH_ALT[typedLetter(event)] : undefined;
    const act = event.key === "Escape" ? putAway : undoing ? undo : withAlt;
    if (!act) return;
    event.preventDefault();
    act(table);
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => onKeyDown(event);
    document.addEventListener("keydown", listener);
    return () => document.removeEventListener("keydown", listener);
  }, []);
}
