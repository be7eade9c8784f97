/** What a player can see of a page, measured in the browser. */
import type { Locator, Page } from "@playwright/test";

/** Those of the elements that are off the screen, scrolled away or under something else, by their words. */
export function outOfSight(elements: Locator): Promise<string[]> {
  return elements.evaluateAll((all) =>
    all.flatMap((element) => {
      const { left, top, right, bottom } = element.getBoundingClientRect();
      const [x, y] = [(left + right) / 2, (top + bottom) / 2];
      const points = [
        [left + 3, y],
        [right - 3, y],
        [x, top + 3],
        [x, bottom - 3],
      ] as const;
      // On a phone a clear button lies over the objectives, to open them.
      const isSeen = ([atX, atY]: readonly [number, number]): boolean =>
        element.contains(
          document.elementsFromPoint(atX, atY).find((found) => !found.closest(".goals-month")) ?? null,
        );
      return right > left && points.every(isSeen) ? [] : element.textContent;
    }),
  );
}

/**
 * Text that runs out of its control, or of a box that clips it. What is hidden whole is not cut off, and
 * neither is a drawing, what can be scrolled to, or a player's name, which ends in an ellipsis.
 */
export function cutOffText(page: Page): Promise<string[]> {
  return page.evaluate(() => {
    function isCut(text: Node): boolean {
      const parent = text.parentElement;
      if (!parent?.checkVisibility({ visibilityProperty: true }) || parent.closest("svg, .name, .skip-links"))
        return false;
      const range = document.createRange();
      range.selectNodeContents(text);
      const words = range.getBoundingClientRect();
      // A line's box is taller than its letters.
      const slack = Number.parseFloat(getComputedStyle(parent).fontSize) / 4;
      let isOutside = false;
      let scrolls = false;
      for (let box: Element | null = parent; box; box = box.parentElement) {
        const { overflowX, overflowY, clipPath } = getComputedStyle(box);
        if (clipPath !== "none") return false;
        scrolls ||= /auto|scroll/.test(overflowX + overflowY);
        if (scrolls || (overflowX === "visible" && !box.matches("button, .seat"))) continue;
        const { left, top, right, bottom } = box.getBoundingClientRect();
        isOutside ||= words.left < left - 1 || words.right > right + 1;
        isOutside ||= words.top < top - slack || words.bottom > bottom + slack;
      }
      return words.width > 0 && isOutside;
    }
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const cut: string[] = [];
    while (walker.nextNode()) if (isCut(walker.currentNode)) cut.push(walker.currentNode.textContent ?? "");
    return cut;
  });
}

/** Where each button of the dock is. */
export function dockPlaces(page: Page): Promise<string[]> {
  return page.locator(".action, .turn-buttons > button").evaluateAll((buttons) =>
    buttons.map((button) => {
      const { x, y, width, height } = button.getBoundingClientRect();
      return `${button.dataset.action ?? button.textContent} ${[x, y, width, height].map(Math.round)}`;
    }),
  );
}
