import type { Locator, Page } from "@playwright/test";
import { expectNoSidewaysScroll, photograph } from "../harness/looks.ts";
import { button } from "../harness/table.ts";
import { gather } from "../harness/tables.ts";
import { expect, PHONE, test } from "../harness/test.ts";

/** As a hand does it: the button must still be under the pointer a moment after it went down. */
async function pressSlowly(page: Page, control: Locator): Promise<void> {
  await control.hover({ position: { x: 40, y: (await control.boundingBox()).height - 4 } });
  await page.mouse.down();
  await page.waitForTimeout(100);
  await page.mouse.up();
}

test("a form that has been corrected is sent by one press", async ({ visit }) => {
  const [ada, { page }] = [await visit("Ada"), await visit()];
  const table = await gather({ seats: [ada] });
  await page.goto(`/join/${table.invitations.play}`);
  await button(page, "Join the table").click();
  await expect(page.getByText("Enter a name")).toBeVisible();
  await page.getByLabel("Your name").pressSequentially("Bo");
  await pressSlowly(page, button(page, "Join the table"));
  await expect(page).toHaveURL(`/tables/${table.id}`);

  await ada.page.goto(`/tables/${table.id}`);
  await ada.page.getByText("Tell the group").click();
  const form = ada.page.locator("form", { has: ada.page.getByRole("radio", { name: "ntfy" }) });
  await form.locator('button[type="submit"]').click();
  await expect(form.locator(".field-error")).toBeVisible();
  await form.getByRole("textbox").pressSequentially("http://127.0.0.1/hook");
  const sent = ada.page.waitForRequest((request) => request.method() === "PUT");
  await pressSlowly(ada.page, form.locator('button[type="submit"]'));
  expect((await sent).url()).toContain("/webhook");
});

test("two clicks at once make one table, and one campaign", async ({ visit }) => {
  const { page, api } = await visit("Ada");
  for (const [path, action, address] of [
    ["/new", "Create the table", /tables/],
    ["/campaigns/new/long-year", "Begin the campaign", /campaigns\/(?!new)/],
  ]) {
    await page.goto(path);
    await expect(page.getByLabel("Your name")).toHaveValue("Ada");
    await button(page, action).evaluate((control) => [control.click(), control.click()]);
    await expect(page).toHaveURL(address);
  }
  expect((await api("myTables", {})).tables).toHaveLength(1);
  expect((await api("myCampaigns", {})).campaigns).toHaveLength(1);
});

test("hands that were shown as private stay private when the game is made gentler", async ({ visit }) => {
  const { page, api } = await visit("Ada");
  await page.goto("/new");
  await page.getByText("Standard", { exact: true }).click();
  await page.getByText("Private", { exact: true }).click();
  await button(page, "Create the table").click();
  await expect(page).toHaveURL(/tables/);
  await expect(page.getByRole("heading", { name: "The team" })).toBeVisible();
  await page.getByText("Gentle", { exact: true }).click();
  await expect(page.getByRole("radio", { name: "Gentle" })).toBeChecked();
  await expect(page.getByRole("radio", { name: "Private" })).toBeChecked();
  expect((await api("myTables", {})).tables[0].options).toMatchObject({ epidemics: 4, hands: "private" });
});

test("namesakes of 40 characters fit their seats' cards, and can be told apart", async ({ visit }) => {
  const name = "Wolfeschlegelsteinhausenbergerdorff MMMM";
  const [first, second] = [await visit(name, PHONE), await visit(name)];
  const { id } = await gather({ seats: [first, second] });
  const { page } = first;
  await page.goto(`/tables/${id}`);
  const card = page.getByRole("listitem", { name: "Seat 2" });
  await expect(card.getByRole("heading")).toHaveText(`${name} (2)`);
  await photograph(page, "long-names");
  const [outer, picture, menu] = await Promise.all(
    [card, card.locator(".seat-card-picture"), button(page, "Options for seat 2")].map((part) =>
      part.boundingBox(),
    ),
  );
  expect(menu.x + menu.width).toBeLessThanOrEqual(outer.x + outer.width);
  expect(menu.y).toBeLessThan(picture.y + picture.height);
  await expectNoSidewaysScroll(page);
  await button(page, `Options for ${name} (2)`).tap();
  await page.getByRole("menuitem", { name: "Ban from the table" }).tap();
  await expect(page.getByRole("dialog")).toContainText(`${name} (2)`);
  await photograph(page, "long-names-ban");
});
