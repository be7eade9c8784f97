import type { RefCallback } from "react";

function overflows({ scrollHeight, clientHeight, scrollWidth, clientWidth }: HTMLElement): boolean {
  return scrollHeight > clientHeight + 1 || scrollWidth > clientWidth + 1;
}

/**
 * A ref for a box of limited size, whose words nobody can foresee. While they overflow it, it names one more
 * of `parts` in its `data-shed`, and the style sheet leaves that part out. So nothing is ever cut in half.
 * A box that `staysShed` takes a part back only on a change of size, so that it does not flicker in play.
 */
export function shedding(parts: readonly string[], { staysShed = false } = {}): RefCallback<HTMLElement> {
  return (box) => {
    const room = box?.parentElement;
    if (!box || !room) return;
    let count = 0;
    let fittedSize = "";
    const fit = (from: number): void => {
      for (count = from; ; count++) {
        box.dataset.shed = parts.slice(0, count).join(" ");
        if (count === parts.length || !overflows(box)) return;
      }
    };
    const refit = (): void => fit(0);
    const sizes = new ResizeObserver(() => {
      const size = `${room.offsetWidth} ${room.offsetHeight} ${box.offsetWidth}`;
      if (size !== fittedSize) refit();
      fittedSize = size;
    });
    const words = new MutationObserver(() => fit(staysShed ? count : 0));
    sizes.observe(room);
    sizes.observe(box);
    words.observe(box, { subtree: true, childList: true, characterData: true });
    document.fonts.addEventListener("loadingdone", refit);
    return () => {
      sizes.disconnect();
      words.disconnect();
      document.fonts.removeEventListener("loadingdone", refit);
    };
  };
}
