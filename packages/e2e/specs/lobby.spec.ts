import { HOSTILE_CHAT, HOSTILE_NAMES } from "../harness/hostile-text.ts";
import { inspect } from "../harness/looks.ts";
import { gather } from "../harness/tables.ts";
import { expect, PHONE, test } from "../harness/test.ts";

const seat = (page, number) => page.getByRole("listitem", { name: `Seat ${number}` });

async function pickFromMenu(page, menu, entry) {
  await page.getByRole("button", { name: menu }).click();
  await page.getByRole("menuitem", { name: entry }).click();
}

test("two strangers get from the home page to a dealt game", async ({ visit }) => {
  const ada = (await visit()).page;
  await ada.goto("/");
  await ada.getByRole("link", { name: "Start a game" }).click();
  await ada.getByRole("button", { name: "Create the table" }).click();
  await expect(ada.getByText("Enter a name")).toBeVisible();
  await ada.getByLabel("Your name").fill("Ada");
  await ada.getByText("Standard").click();
  await ada.getByText("More options").click();
  await inspect(ada, "new-table");
  await ada.getByRole("button", { name: "Create the table" }).click();
  await expect(ada.getByText("work only on this computer")).toBeVisible();
  await expect(ada.getByRole("button", { name: "Start the game" })).toBeDisabled();

  const bo = (await visit(undefined, PHONE)).page;
  await bo.goto(await ada.getByRole("textbox", { name: "Link to play" }).inputValue());
  await bo.getByLabel("Your name").fill("Bo");
  await inspect(bo, "invitation");
  await expect(seat(ada, 2), "opening a link must not take a seat").toContainText("Empty seat");
  await bo.getByRole("button", { name: "Join the table" }).tap();
  await expect(bo.getByRole("radio", { name: "Standard" })).toBeChecked();

  await seat(bo, 2).getByRole("button", { name: "Choose character" }).tap();
  await bo.getByRole("button", { name: /^Warden/ }).tap();
  await seat(ada, 1).getByRole("button", { name: "Choose character" }).click();
  await expect(ada.getByRole("button", { name: /^Warden/ })).toBeDisabled();
  await inspect(ada, "characters");
  await ada.getByRole("button", { name: /^Clinician/ }).click();
  await seat(ada, 3).getByRole("button", { name: "Add a bot" }).click();
  await pickFromMenu(ada, "Options for seat 2", "Move earlier");
  await expect(seat(bo, 1)).toContainText(/Bo.*Warden/);
  await inspect(ada, "waiting-room");

  await ada.getByRole("button", { name: "Start the game" }).click();
  for (const page of [ada, bo]) await expect(page.locator('[data-city="atlanta"]')).toBeAttached();
  await expect(ada.locator('[data-coach="team"]')).toContainText(/Warden.*Clinician/);
});

test("a banned person and a revoked link are each told so, and offered a way on", async ({ visit }) => {
  const [ada, bo] = [await visit("Ada"), await visit("Bo")];
  const { id, invitations } = await gather({ seats: [ada, bo] });
  await Promise.all([ada, bo].map(({ page }) => page.goto(`/tables/${id}`)));
  await expect(seat(bo.page, 2)).toContainText("Bo");

  await pickFromMenu(ada.page, "Options for Bo", "Ban from the table");
  await ada.page.getByRole("button", { name: "Ban from the table" }).click();
  await expect(bo.page.getByRole("heading", { name: "This table is not open to you" })).toBeVisible();
  await seat(ada.page, 2).getByRole("button", { name: "Play this too" }).click();
  await expect(seat(ada.page, 2)).toContainText("Ada");

  await ada.page.getByRole("button", { name: "Lift the ban" }).click();
  await pickFromMenu(ada.page, "Options for the link to play", "Switch this link off");
  await expect(ada.page.getByText("Switched off.")).toBeVisible();
  await bo.page.goto(`/join/${invitations.play}`);
  await expect(bo.page.getByRole("heading", { name: "This link no longer works" })).toBeVisible();
  await inspect(bo.page, "dead-link");
  await bo.page.getByRole("link", { name: "Start your own table" }).click();
  await expect(bo.page.getByLabel("Your name")).toHaveValue("Bo");
});

test("hostile names and chat show as text and break no layout on a phone", async ({ visit }) => {
  const host = await visit(HOSTILE_NAMES.unbroken, PHONE);
  const guests = [await visit(HOSTILE_NAMES.markup), await visit(HOSTILE_NAMES.mixed)];
  const { id } = await gather({
    seats: [host, ...guests],
    name: HOSTILE_NAMES.unbroken.repeat(2),
    options: { listed: true },
  });
  const { page } = host;
  await page.goto(`/tables/${id}`);
  await expect(page.getByRole("heading", { level: 3 })).toHaveText([
    HOSTILE_NAMES.unbroken,
    HOSTILE_NAMES.markup,
    HOSTILE_NAMES.mixed,
  ]);
  for (const text of HOSTILE_CHAT) {
    await page.getByLabel("Message the team").fill(text);
    await page.keyboard.press("Enter");
    await expect(page.getByRole("log")).toContainText(text);
  }
  await page.reload();
  await expect(page.getByRole("log").locator("p")).toHaveText(HOSTILE_CHAT);
  await inspect(page, "hostile-room");

  await page.getByRole("link", { name: "Feverline" }).tap();
  await expect(page.getByRole("region", { name: "Your tables" })).toContainText(HOSTILE_NAMES.markup);
  await expect(page.getByRole("region", { name: "Tables to watch" })).toContainText(HOSTILE_NAMES.markup);
  await inspect(page, "hostile-home");
});
