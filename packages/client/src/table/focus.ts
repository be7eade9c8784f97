import { type RefObject, useLayoutEffect } from "react";

export function isTyping(element: EventTarget | null): boolean {
  return element instanceof HTMLElement && element.matches("input, textarea, [contenteditable]");
}

export function focusRegion(name: "board" | "hand" | "actions"): void {
  const region = document.querySelector<HTMLElement>(`[data-region="${name}"]`);
  const city = region?.querySelector<SVGElement>('[data-city][tabindex="0"]');
  (city ?? region?.querySelector<HTMLElement>(".ask") ?? region)?.focus({ preventScroll: true });
}

/** Takes the focus while mounted, unless the player is typing or in a dialog, and gives it back after. */
export function useFocusLoan(frame: RefObject<HTMLElement | null>, firstSelector?: string): void {
  useLayoutEffect(() => {
    const lender = document.activeElement;
    if (isTyping(lender) || lender?.closest('[role="dialog"]')) return;
    const first = firstSelector ? frame.current?.querySelector<HTMLElement>(firstSelector) : undefined;
    (first ?? frame.current)?.focus({ preventScroll: true });
    return () =>
      queueMicrotask(() => {
        if (document.activeElement !== document.body) return;
        if (lender instanceof HTMLElement || lender instanceof SVGElement)
          lender.focus({ preventScroll: true });
        if (document.activeElement === document.body) focusRegion("actions");
      });
  }, [frame, firstSelector]);
}
