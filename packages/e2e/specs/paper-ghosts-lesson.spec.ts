import { inspect } from "../harness/looks.ts";
import { city, goAhead, question } from "../harness/table.ts";
import { expect, test } from "../harness/test.ts";

test("a newcomer passes the lesson, sees cover scratched off, and starts the practice mission", async ({
  visit,
}) => {
  const { page } = await visit("Cy");
  const press = (name) => page.getByRole("button", { name }).first().click();
  const answer = (name) => question(page).getByRole("button", { name }).first().click();
  const when = (title) =>
    expect(page.getByRole("complementary", { name: "Coach" }).getByRole("heading")).toHaveText(title);

  await page.goto("/");
  await page
    .getByRole("listitem")
    .filter({ hasText: "Paper Ghosts" })
    .getByRole("link", { name: "Learn to play" })
    .click();
  await press("Next");
  await press("Next");
  await press(/^Neutralize/);
  await press(/^Assemble/);
  await answer(/^Assemble a team, spending/);
  await press(/^Move team/);
  await answer("Allied team in Washington");
  await city(page, "london").click();
  await expect(city(page, "london")).toHaveAccessibleName(/Allied team, active/);
  await press("End turn");
  await page.locator(".scratch [data-scratching]").waitFor({ timeout: 60_000 });
  await press("Next");
  await press("Next");
  await press(/^Acquire/);
  await answer(/briefcase/);
  await city(page, "panama-city").click();
  await press(/^Scheduled flight/);
  await press(/^Safehouse/);
  await press(/^Identify/);
  await goAhead(page).click();
  await press("End turn");
  await when("Over to you");
  await press(/^Move team/);
  await answer("Neutral team in Luanda");
  await answer(/^São Paulo/);
  await press(/^Acquire/);
  await goAhead(page).click();
  await page.keyboard.press("Escape");
  await page.getByRole("link", { name: "Play the practice mission" }).click();

  await press("Create the table");
  await press("Add a bot");
  await press(/^Start/);
  await expect(page.getByRole("list", { name: "Objectives" })).toContainText("The instructor's briefcase");
  await press("Passports");
  await expect(page.getByRole("dialog").locator(".passport")).toHaveCount(2);
  await inspect(page, "ghosts-passports");
});
