import { inspect } from "../harness/looks.ts";
import { goAhead, question } from "../harness/table.ts";
import { expect, test } from "../harness/test.ts";

test("a newcomer wins the tutorial by doing what the coach says", async ({ visit }) => {
  const { page } = await visit();
  const coach = page.getByRole("complementary", { name: "Coach" });
  const press = (name) => page.getByRole("button", { name }).first().click();
  const when = (title) => expect(coach.getByRole("heading")).toHaveText(title);
  async function travel(city, way) {
    await page.locator(`[data-city="${city}"]`).click();
    await page.locator('[data-coach="city"]').getByRole("button", { name: way }).first().click();
  }

  await page.goto("/");
  await page.getByRole("link", { name: "Learn in ten minutes" }).click();
  await press("Next");
  await press("Next");
  await travel("halifax", /Drive/);
  await expect(page.getByText("Not just yet. Pick Panama City")).toBeVisible();
  await travel("panama-city", /Drive/);
  await press("Undo");
  await when("Go where it hurts");
  await inspect(page, "tutorial");
  await travel("manaus", /Drive/);
  await press(/^Treat Ember/);
  await press(/^Treat Ember/);
  await press("End turn");
  await question(page)
    .getByRole("button", { name: /^Lisbon/ })
    .click();
  await press("Discard Lisbon");
  await press("Continue");

  await when("An outbreak in Luanda");
  await coach.getByRole("button", { name: "Explain this rule" }).click();
  await expect(page.getByRole("dialog", { name: "Outbreaks" })).toContainText("every neighbour");
  await inspect(page, "rule");
  await page.reload();
  await when("An outbreak in Luanda");
  await press("Next");
  await travel("luanda", /Direct flight/);
  await press(/^Treat Ochre/);
  await travel("accra", /Drive/);
  await travel("manaus", /Charter flight/);
  await press("End turn");

  await when("Epidemic");
  await press("Next");
  await press("Play Curfew");
  await goAhead(page).click();
  await press(/^Share/);
  await press("Take Manaus from the Clinician");
  await when("A cure needs a lab");
  await travel("recife", /Drive/);
  await press(/^Build lab/);
  await press(/^Cure Ember/);
  await press(/^Cure, spending/);
  await press("End turn");

  await when("Over to you");
  await travel("recife", /Drive/);
  await press(/^Cure Ochre/);
  await press(/^Cure, spending/);
  await expect(page.getByRole("dialog", { name: "Four cures. You won!" })).toBeVisible();
  await inspect(page, "tutorial-end");
});
