import { longYearCampaign } from "@feverline/stories/long-year/campaign";
import { Group as YearGroup } from "@feverline/stories/long-year/testing/group";
import { Group as GhostGroup } from "@feverline/stories/paper-ghosts/testing/group";
import { pick, stage, startCampaign } from "../harness/campaign.ts";
import { photograph } from "../harness/looks.ts";
import { fromScenario } from "../harness/openings.ts";
import { people, rehearse } from "../harness/rehearsal.ts";
import {
  acknowledged,
  button,
  city,
  expectPawn,
  spoken,
  waitingLine,
  withoutAnimation,
} from "../harness/table.ts";
import { startGame } from "../harness/tables.ts";
import { expect, PHONE, test } from "../harness/test.ts";

test("a group is told what it takes back, of a pick too many, and of a tie that the host thinks over", async ({
  server,
  visit,
}) => {
  const [ada, bo] = [await visit("Ada"), await visit("Bo", PHONE)];
  const group = new YearGroup().sit().end("won").goOn("upgrade").choose("spring-clean", "kyiv").close();
  const { record } = group;
  const open = async (opening?) => {
    const { tableId } = await startCampaign(server, { game: "long-year", seats: [ada, bo], record, opening });
    for (const { page } of [ada, bo]) {
      await withoutAnimation(page);
      await page.goto(`/tables/${tableId}`);
    }
  };

  await open();
  for (const { page } of [ada, bo]) await button(page, "Correct something").click();
  await expect(stage(bo.page).locator(".tile", { hasText: "Take back" })).toContainText(
    "Spring Clean · Kyiv",
  );
  await photograph(bo.page, "take-back");
  await pick(ada.page, "hands");
  await button(ada.page, "Propose").click();
  await button(bo.page, "Disagree").tap();
  await expect(stage(bo.page)).toContainText(/tied\. .Ada., as host/);
  await expect(stage(ada.page)).toContainText("as host you decide");
  await photograph(ada.page, "tie");
  await button(ada.page, "Agree").click();
  await expect(spoken(bo.page)).toContainText("as host, decides for the proposal");
  await button(bo.page, "Correct something").tap();
  await expect(stage(bo.page)).toContainText("Hands are open at present.");

  const { engine } = longYearCampaign;
  const { state } = engine.setup({ seed: "events", runners: people(2), options: { record } });
  rehearse(engine, state, ({ prompt }) => prompt?.topic === "events");
  await open({ state });
  await expect(stage(bo.page)).toContainText("2 of 2 picked");
  const ticked = () =>
    stage(bo.page)
      .locator("input:checked")
      .evaluateAll((all) => all.map(({ value }) => value));
  const before = await ticked();
  await stage(bo.page).locator("input:not(:checked)").first().tap();
  await expect(stage(bo.page)).toContainText("Only 2 can be picked.");
  expect(await ticked()).toEqual(before);
  await photograph(bo.page, "one-too-many");
});

test("a half-made alias and a half-written message outlast a closed sheet and a reload", async ({
  server,
  visit,
}) => {
  const ada = await visit("Ada", PHONE);
  const { page } = ada;
  await withoutAnimation(page);
  const { state, record } = new GhostGroup().sit().goOn("new-alias");
  const { tableId } = await startCampaign(server, {
    game: "paper-ghosts",
    seats: [ada, ada],
    record,
    opening: { state },
  });
  await page.goto(`/tables/${tableId}`);
  const [first, second] = state.prompt.options.map(({ id }) => id);
  const name = page.getByLabel("Name in the passport");
  const photo = () =>
    page
      .locator(".face-maker-booth .passport-photo path")
      .evaluateAll((all) => all.map((path) => path.getAttribute("d")));
  await pick(page, first);
  await name.fill("Odile Marsh");
  await button(page, "Surprise me").tap();
  await pick(page, second);
  const face = await photo();

  const chat = page.getByRole("button", { name: /^Chat/ });
  const message = page.locator(".chat-composer input");
  await chat.tap();
  await message.fill("Who is bringing");
  await chat.tap();
  await chat.tap();
  await expect(message).toHaveValue("Who is bringing");

  await page.reload();
  await expect(name).toHaveValue("Odile Marsh");
  await expect(stage(page).locator(`input[value="${second}"]`)).toBeChecked();
  expect(await photo()).toEqual(face);
  await chat.tap();
  await expect(message).toHaveValue("Who is bringing");
  await message.press("Enter");
  await expect(message).toHaveValue("");
});

test("a route of two legs is taken back by one undo, after a reload too", async ({ server, visit }) => {
  const ada = await visit("Ada");
  const { page } = ada;
  await withoutAnimation(page);
  await startGame(server, {
    seats: [ada, ada],
    opening: fromScenario({ seats: [{ hand: ["halifax"] }, {}] }),
  });
  for (const reloads of [false, true]) {
    await city(page, "suva").click();
    await button(page, /^Drive to Halifax, then charter flight/).click();
    await expectPawn(page, 0, "suva");
    await acknowledged(page);
    if (reloads) await page.reload();
    await button(page, "Undo").click();
    await expectPawn(page, 0, "atlanta");
    await acknowledged(page);
    await expect(waitingLine(page)).toContainText("4 actions left");
  }
});

test("on a phone, the espionage lesson has the city that it asks for on the screen", async ({ visit }) => {
  const { page } = await visit(undefined, PHONE);
  await withoutAnimation(page);
  await page.goto("/tutorial/paper-ghosts");
  for (const name of [
    "Next",
    "Next",
    "Do it for me",
    "Do it for me",
    /^Move team/,
    "Allied team in Washington",
  ])
    await button(page, name).tap();
  await city(page, "london").tap();
  await expect(page.getByRole("heading", { name: "Active teams sweep" })).toBeVisible();
});
