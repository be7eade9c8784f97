import { join } from "node:path";
import { AxeBuilder } from "@axe-core/playwright";
import { expect, type Page } from "@playwright/test";

const THEMES = ["dark", "light"] as const;
const SIZES = [
  { width: 390, height: 844 },
  { width: 1024, height: 768 },
  { width: 1540, height: 900 },
];

/** axe finds nothing in either theme. Only colours differ between them, so the dark pass checks only those. */
export async function expectAccessible(page: Page): Promise<void> {
  for (const colorScheme of THEMES) {
    await page.emulateMedia({ colorScheme });
    // The legacy mode runs in the page itself, and spares opening a second one.
    const axe = new AxeBuilder({ page }).setLegacyMode();
    if (colorScheme === "dark") axe.withRules(["color-contrast", "link-in-text-block"]);
    else axe.options({ resultTypes: ["violations"], rules: { "target-size": { enabled: true } } });
    const { violations } = await axe.analyze();
    const found = violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id} at ${node.target}: ${node.failureSummary}`),
    );
    expect.soft(found, `axe, ${colorScheme} theme, ${page.url()}`).toEqual([]);
  }
}

export async function expectNoSidewaysScroll(page: Page): Promise<void> {
  // A phone's browser widens its layout to fit whatever overflows, so compare with the screen.
  const widthPx = await page.evaluate(() => document.documentElement.scrollWidth);
  expect.soft(widthPx, `the width of ${page.url()}`).toBeLessThanOrEqual(page.viewportSize()?.width ?? 0);
}

/** With SCREENSHOTS set to a folder, saves the screen there at three widths, the middle one in the dark theme. */
export async function photograph(page: Page, name: string): Promise<void> {
  const folder = process.env.SCREENSHOTS;
  const original = page.viewportSize();
  if (!folder || !original) return;
  for (const size of SIZES) {
    await page.setViewportSize(size);
    await page.emulateMedia({ colorScheme: size === SIZES[1] ? "dark" : "light" });
    await page.waitForTimeout(300);
    const fullPage = (await page.getByRole("dialog").count()) === 0;
    await page.screenshot({ path: join(folder, `${name}-${size.width}.png`), fullPage });
  }
  await page.setViewportSize(original);
}

/** All that every screen must pass. */
export async function inspect(page: Page, name: string): Promise<void> {
  await photograph(page, name);
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);
}
