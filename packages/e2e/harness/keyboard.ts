import type { Locator, Page } from "@playwright/test";

export async function tabTo(page: Page, control: Locator): Promise<void> {
  for (let presses = 0; presses < 120; presses++) {
    const key = await control.evaluate((element) => {
      if (element === document.activeElement) return undefined;
      const behind =
        document.activeElement?.compareDocumentPosition(element) === Node.DOCUMENT_POSITION_PRECEDING;
      return behind ? "Shift+Tab" : "Tab";
    });
    if (!key) return;
    await page.keyboard.press(key);
  }
  throw new Error(`The Tab key never reaches ${control}`);
}
