import { expect, type Locator, type Page } from "@playwright/test";

/** The line that says what the table is waiting for. */
export function waitingLine(page: Page): Locator {
  return page.locator(".waiting");
}

export function city(page: Page, id: string): Locator {
  return page.locator(`[data-city="${id}"]`);
}

export function button(page: Page, name: string | RegExp): Locator {
  return page.getByRole("button", { name, exact: true });
}

/** The question that is open in the dock. */
export function question(page: Page): Locator {
  return page.locator(".ask");
}

/** The dialog that asks before something that cannot be undone. */
export function confirmation(page: Page): Locator {
  return page.getByRole("dialog").filter({ has: button(page, "Cancel") });
}

/** Its button that goes ahead. */
export function goAhead(page: Page): Locator {
  return confirmation(page).locator(".dialog-actions button").last();
}

/** All that a screen reader has been told lately. */
export function spoken(page: Page): Locator {
  return page.getByRole("log", { name: "Latest events" });
}

export async function expectPawn(page: Page, seat: number, at: string): Promise<void> {
  await expect(page.locator(`[data-piece="pawn-${seat}"]`)).toHaveAttribute("data-at", at);
}

/** Waits until the server has answered every command of this page. */
export async function acknowledged(page: Page): Promise<void> {
  await expect(waitingLine(page)).not.toHaveAttribute("data-sending");
}

/** Has the page show what happens at once, and not play it out. Call it before the page is opened. */
export async function withoutAnimation(page: Page): Promise<void> {
  await page.addInitScript(
    () => location.protocol === "about:" || localStorage.setItem("feverline.pace", "off"),
  );
}

/** Ends the turn by pointer, and confirms it if actions are left. */
export async function endTurn(page: Page): Promise<void> {
  const spent = (await waitingLine(page).innerText()).includes("no actions left");
  await button(page, "End turn").click();
  if (!spent) await goAhead(page).click();
  await acknowledged(page);
}

/** Gives the plainest answer to the open window, hand limit or proposal. False if the page is asked nothing. */
export async function answerPrompt(page: Page): Promise<boolean> {
  const [title = ""] = await question(page).getByRole("heading").allInnerTexts();
  if (title.startsWith("Discard")) {
    await question(page).locator(".option").first().click();
    await button(page, /^Discard (?!a card)/).click();
  } else if (title === "Play an event?") {
    await button(page, "Continue").click();
  } else if (title.endsWith("asks you")) {
    await question(page).locator(".options button").first().click();
  } else {
    return false;
  }
  await acknowledged(page);
  return true;
}
