import { type ReactElement, useEffect, useRef } from "react";

const MARGIN_PX = 5;
const FOLLOW_MS = 100;

function visibleBox(selector: string): DOMRect | undefined {
  for (const element of document.querySelectorAll(selector)) {
    const box = element.getBoundingClientRect();
    const onTop = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
    if (box.width > 0 && element.contains(onTop)) return box;
  }
  return undefined;
}

/** A ring around part of the table. It keeps looking, since the map pans and panels come and go. */
export function Pointer({ selector }: { selector: string }): ReactElement {
  const ring = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const timer = setInterval(follow, FOLLOW_MS);
    function follow(): void {
      if (!ring.current) return;
      const box = visibleBox(selector);
      ring.current.hidden = !box;
      if (!box) return;
      const { style } = ring.current;
      style.translate = `${box.x - MARGIN_PX}px ${box.y - MARGIN_PX}px`;
      style.width = `${box.width + 2 * MARGIN_PX}px`;
      style.height = `${box.height + 2 * MARGIN_PX}px`;
    }
    return () => clearInterval(timer);
  }, [selector]);
  return <div ref={ring} className="coach-pointer" hidden />;
}
