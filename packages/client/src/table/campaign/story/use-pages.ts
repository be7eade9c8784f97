import { type RefObject, useEffect, useLayoutEffect, useState } from "react";

/** As shares of the screen's height. On a 50-inch television the least is type 22 mm high. */
const LARGEST = 0.052;
const SMALLEST = 0.036;
/** A tall screen is bound by its width. */
const HEIGHT_PER_WIDTH = 1.3;
const STEPS = 6;

export interface Pages {
  page: number;
  count: number;
  /** After this they turn only by hand. */
  turnTo(page: number): void;
}

/** Sets the largest type at which the text is one column of `frame`, and says how many columns it needs. */
function fit(frame: HTMLElement): number {
  const screen = Math.min(innerHeight, innerWidth * HEIGHT_PER_WIDTH);
  let count = 1;
  for (let step = 0; step <= STEPS; step++) {
    frame.style.fontSize = `${screen * (LARGEST - ((LARGEST - SMALLEST) * step) / STEPS)}px`;
    count = Math.max(1, Math.round(frame.scrollWidth / frame.clientWidth));
    if (count === 1) break;
  }
  return count;
}

/** Nobody is at a shared screen to scroll it, so a long text is cut into pages, which turn over `readingMs`. */
export function usePages(frame: RefObject<HTMLElement | null>, readingMs: number): Pages {
  const [count, setCount] = useState(1);
  const [{ turned, isHeld }, setPlace] = useState({ turned: 0, isHeld: false });
  const page = turned % count;

  useLayoutEffect(() => {
    const element = frame.current;
    if (!element) return;
    const measure = (): void => setCount(fit(element));
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    document.fonts.addEventListener("loadingdone", measure);
    measure();
    return () => {
      observer.disconnect();
      document.fonts.removeEventListener("loadingdone", measure);
    };
  }, [frame]);

  useLayoutEffect(() => {
    frame.current?.scrollTo({ left: page * frame.current.clientWidth });
  });

  useEffect(() => {
    if (isHeld || count === 1) return;
    // The last page may be nearly empty, so each is given the time of a full one.
    const timer = setTimeout(setPlace, readingMs / (count - 0.5), { turned: page + 1, isHeld });
    return () => clearTimeout(timer);
  }, [page, count, isHeld, readingMs]);

  return { page, count, turnTo: (to) => setPlace({ turned: (to + count) % count, isHeld: true }) };
}
