import { useEffect, useEffectEvent } from "react";
import { endTurn, undo } from "./actions/turn-buttons.tsx";
import { type Controls, useTable } from "./controls.ts";
import { SETTLED } from "./desk.ts";
import { focusRegion, isTyping } from "./focus.ts";

const WITH_ALT: Partial<Record<string, (table: Controls) => void>> = {
  KeyM: () => focusRegion("board"),
  KeyH: () => focusRegion("hand"),
  KeyA: () => focusRegion("actions"),
  KeyN: endTurn,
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
    const undoing = (event.ctrlKey || event.metaKey) && event.key === "z";
    const withAlt = event.altKey && !event.ctrlKey ? WITH_ALT[event.code] : undefined;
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
