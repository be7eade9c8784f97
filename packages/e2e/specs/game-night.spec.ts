import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { HOSTILE_NAMES } from "../harness/hostile-text.ts";
import { inspect } from "../harness/looks.ts";
import { button } from "../harness/table.ts";
import { expect, PHONE, test } from "../harness/test.ts";

const DAY_MS = 24 * 60 * 60_000;
/** Read once, so that a run across midnight keeps its dates. */
const NOW = Date.now();
const dayIn = (days: number) => new Date(NOW + days * DAY_MS).toISOString().slice(0, 10);

/** The next last Sunday of a month, which is when London's clocks change in March and October. */
function lastSundayOf(month: number): string {
  for (let year = new Date().getUTCFullYear(); ; year++) {
    const day = new Date(Date.UTC(year, month, 0));
    day.setUTCDate(day.getUTCDate() - day.getUTCDay());
    if (day.getTime() > Date.now()) return day.toISOString().slice(0, 10);
  }
}

async function propose(page: Page, date: string, time: string, note = ""): Promise<void> {
  await page.getByLabel("Date", { exact: true }).fill(date);
  await page.getByLabel("Time", { exact: true }).fill(time);
  await page.getByLabel("Note").fill(note);
  await button(page, "Propose").click();
}

const card = (page: Page, name: RegExp) => page.getByRole("article", { name });
const strip = (page: Page) => page.getByRole("region", { name: "The next game night" });

test("two members in different time zones agree on a night, and each sees it in their own time as it changes", async ({
  visit,
}) => {
  // Neither zone changes its clocks, so Tokyo is always three and a half hours ahead.
  const ada = await visit("Ada", { timezoneId: "Asia/Kolkata", locale: "en-GB" });
  const bo = await visit(HOSTILE_NAMES.markup, { ...PHONE, timezoneId: "Asia/Tokyo", locale: "en-GB" });
  const { id, invitations } = await ada.api("createCampaign", { game: "paper-ghosts", name: "Tuesdays" });
  await bo.api("acceptInvitation", { token: invitations.play });
  for (const { page } of [ada, bo]) await page.goto(`/campaigns/${id}`);
  await expect(strip(bo.page)).toContainText("No night has been chosen yet.");
  await strip(ada.page).getByRole("link", { name: "Plan a night" }).click();
  await expect(ada.page.getByText("No night has been chosen yet.")).toBeVisible();

  const note = `<b>At mine</b> ${"W".repeat(60)}`;
  await propose(ada.page, dayIn(7), "17:00", note);
  await expect(ada.page.getByText(/You have proposed .*17:00/)).toBeVisible();
  await propose(ada.page, dayIn(8), "21:00");
  await expect(strip(bo.page)).toContainText("2 times need your answer");
  await strip(bo.page).getByRole("link", { name: "See the times" }).tap();
  await expect(bo.page.getByText("in your own time zone, Asia/Tokyo.")).toBeVisible();
  await expect(card(bo.page, /20:30/)).toContainText(note);
  const pastMidnight = new Date(dayIn(9)).toLocaleString("en-GB", { weekday: "long", timeZone: "UTC" });
  await card(bo.page, new RegExp(`${pastMidnight}.* 0?0:30`))
    .getByText("No", { exact: true })
    .tap();
  await card(bo.page, /20:30/).getByText("Yes", { exact: true }).tap();
  await expect(card(ada.page, /17:00/)).toContainText("Suits every player");
  await expect(card(ada.page, /21:00/)).toContainText(`Cannot come: \u2068${HOSTILE_NAMES.markup}`);

  await card(ada.page, /17:00/).getByRole("button", { name: "Choose this time" }).click();
  await expect(card(bo.page, /20:30/)).toContainText("Chosen by \u2068Ada");
  await expect(ada.page.locator(":focus")).toContainText("Chosen by");
  await inspect(ada.page, "night-chosen");
  await inspect(bo.page, "night-chosen-phone");
  const saved = async (link: string): Promise<string> => {
    const [download] = await Promise.all([
      bo.page.waitForEvent("download"),
      bo.page.getByRole("link", { name: link }).tap(),
    ]);
    expect(download.suggestedFilename()).toBe("Game night - Tuesdays.ics");
    return readFileSync(await download.path(), "utf8");
  };
  expect(await saved("Add to my calendar")).toContain(`DTSTART:${dayIn(7).replaceAll("-", "")}T113000Z`);

  await ada.page.getByRole("link", { name: "Tuesdays" }).click();
  await expect(strip(ada.page)).toContainText("17:00");
  await button(bo.page, "Move the night here").tap();
  await expect(strip(ada.page)).toContainText("21:00");
  await inspect(ada.page, "night-at-home");
  await ada.page.goto("/");
  await expect(ada.page.getByRole("region", { name: "Your campaigns" })).toContainText(/Game night: .*21:00/);
  await inspect(ada.page, "night-listed");

  await button(bo.page, "Call it off").tap();
  await bo.page.getByRole("dialog").getByRole("button", { name: "Call it off" }).tap();
  expect(await saved("Update my calendar")).toContain("STATUS:CANCELLED");
  await inspect(bo.page, "night-called-off");
});

test("a time that has passed, or that the clocks skip or repeat, is explained, and nothing typed is lost", async ({
  visit,
}) => {
  const { page, api } = await visit("Ada", { timezoneId: "Europe/London", locale: "en-GB" });
  const { id } = await api("createCampaign", { game: "long-year" });
  await page.goto(`/campaigns/${id}/night`);
  await propose(page, dayIn(-1), "19:00", "Bring cake");
  await expect(page.getByRole("alert")).toContainText("That time has already passed.");
  await expect(page.getByLabel("Note")).toHaveValue("Bring cake");
  await propose(page, lastSundayOf(3), "01:30");
  await expect(page.getByRole("alert")).toContainText("go forward then, and skip 01:30");
  await inspect(page, "night-refused");

  await propose(page, lastSundayOf(10), "01:30");
  await expect(page.getByText(/show that time twice. You have proposed the first: .*1:30 BST/)).toBeVisible();
});
