import { longYearCampaign } from "@feverline/stories/long-year/campaign";
import type { Page } from "@playwright/test";
import { stage } from "../harness/campaign.ts";
import { inspect } from "../harness/looks.ts";
import { fromScenario } from "../harness/openings.ts";
import { rehearseYear } from "../harness/rehearsal.ts";
import { button, endTurn, question, waitingLine, withoutAnimation } from "../harness/table.ts";
import { gather, startGame } from "../harness/tables.ts";
import { expect, PHONE, test } from "../harness/test.ts";

const QUIET_DECK = [
  "perth",
  "suva",
  "cebu",
  "busan",
  "dakar",
  "recife",
  "lisbon",
  "dublin",
  "muscat",
  "darwin",
];

async function choose(page: Page, menu: RegExp, entry: string | RegExp): Promise<void> {
  await page.getByRole("button", { name: menu }).click();
  await page.getByRole("menuitem", { name: entry }).click();
}

test("a player vanishes in mid-prompt, a bot plays on, and they take the seat back on a new device", async ({
  server,
  visit,
}) => {
  const [ada, bo, cy] = [await visit("Ada"), await visit("Bo"), await visit("Cy")];
  for (const { page } of [ada, bo, cy]) await withoutAnimation(page);
  await ada.page.goto("/");
  await button(ada.page, "You are Ada").click();
  await button(ada.page, "Show a personal link").click();
  const link = await ada.page.getByLabel("Personal link").inputValue();
  await inspect(ada.page, "devices");
  const hand = ["kyiv", "naples", "tbilisi", "irkutsk", "yangon", "sydney", "manaus"];
  const seats = [{ character: "archivist", hand }, { character: "rigger" }, { character: "courier" }];
  await startGame(server, { seats: [ada, bo, cy], opening: fromScenario({ seats, playerDeck: QUIET_DECK }) });

  await endTurn(ada.page);
  await expect(question(ada.page)).toContainText("Discard");
  await ada.context.close();
  await expect(bo.page.locator('.seat[data-seat="0"]')).toContainText("Away");
  await button(bo.page, "Let a bot play for them").click();
  await button(cy.page, "Vote yes").click();
  await expect(waitingLine(bo.page)).toContainText("Your turn");
  await expect(bo.page).toHaveTitle(/^● Your move/);
  await endTurn(bo.page);

  const { page: phone } = await visit(undefined, PHONE);
  await withoutAnimation(phone);
  await phone.goto(link);
  await button(phone, "Sign in").click();
  await phone.getByRole("link", { name: "Ada’s table" }).click();
  await phone.addLocatorHandler(button(phone, "To the table"), (close) => close.click());
  await button(phone, "Take it back").click();
  await expect(button(phone, "Take it back")).toBeHidden();
  await endTurn(cy.page);
  await expect(waitingLine(phone)).toContainText("Your turn");
  await button(phone, "Table menu").click();
  await expect(phone.getByRole("heading", { name: "Seats" })).toBeVisible();
  await inspect(phone, "table-menu-seats");
  await button(phone, "Pause").click();
  await button(bo.page, "Resume play").click();
  await expect(button(phone, "Resume play")).toBeHidden();
});

test("the host vanishes, and the group still starts the next month", async ({ server, visit }) => {
  const [ada, bo, cy] = [await visit("Ada"), await visit("Bo"), await visit("Cy", PHONE)];
  const { id: campaignId, invitations } = await ada.api("createCampaign", {
    game: "long-year",
    name: "Tuesday nights",
  });
  // A month is over after two games at most.
  const february = rehearseYear(longYearCampaign, "absence", 2).find(({ campaign }) => campaign.month === 2);
  await server.advance(campaignId, february);
  for (const guest of [bo, cy]) await guest.api("acceptInvitation", { token: invitations.play });
  // The worst moment to vanish: she has opened the table, so only she can start it.
  const { id: tableId } = await ada.api("joinNextGame", { campaignId });
  await ada.context.close();

  for (const { page } of [bo, cy]) {
    await page.goto(`/campaigns/${campaignId}`);
    await button(page, "Take a seat").click();
    await expect(page).toHaveURL(`/tables/${tableId}`);
    await expect(page.getByRole("heading", { name: "Options" })).toBeVisible();
  }
  await choose(bo.page, /^Options for Ada/, "Ask to be host in their place");
  await button(cy.page, "Vote yes").click();
  await choose(bo.page, /seat 1/i, /Empty/);
  await button(bo.page, /^Start/).click();
  for (const { page } of [bo, cy]) await expect(stage(page).getByRole("heading").first()).toBeVisible();
  expect(await cy.api("getCampaign", { campaignId })).toMatchObject({ month: 2, currentStatus: "playing" });
});

test("a round is played by correspondence, with no two people ever online together", async ({
  server,
  visit,
}) => {
  const [ada, bo] = [await visit("Ada"), await visit("Bo", PHONE)];
  const { id: tableId } = await gather({
    seats: [ada, bo],
    name: "By post",
    options: { pace: "correspondence", windowSeconds: 1 },
  });
  const seats = [
    { character: "archivist", hand: ["kyiv"] },
    { character: "rigger", hand: ["sydney"] },
  ];
  server.arrange(tableId, fromScenario({ seats, playerDeck: QUIET_DECK }));
  await ada.api("startTable", { tableId });
  const online = async () =>
    (await ada.api("getCompany", { tableId })).people.filter(({ here }) => here).length;

  for (const [turn, { page }] of [ada, bo, ada].entries()) {
    await expect.poll(online).toBe(0);
    await withoutAnimation(page);
    await page.goto("/");
    const waiting = page
      .getByRole("region", { name: "Waiting for you" })
      .getByRole("link", { name: "By post" });
    await expect(waiting).toBeVisible();
    await waiting.click();
    if (turn > 0) {
      const recap = page.getByRole("dialog", { name: "Since you were last here" });
      await recap.waitFor();
      await page.reload();
      await expect(recap).toContainText(turn === 1 ? "Perth" : "Cebu");
      if (turn === 1) await inspect(page, "recap");
      else await expect(recap).not.toContainText("draws Perth");
      await button(page, "To the table").click();
    }
    await expect(waitingLine(page)).toContainText("Your turn");
    await endTurn(page);
    await expect(waitingLine(page)).not.toContainText("Your turn");
    await page.goto("about:blank");
  }
});

test("a host invites a player back, then deletes the campaign and restores it", async ({ visit }) => {
  const [ada, bo, anew] = [await visit("Ada"), await visit("Bo"), await visit(undefined, PHONE)];
  const { id, invitations } = await ada.api("createCampaign", { game: "long-year", name: "Tuesday nights" });
  await bo.api("acceptInvitation", { token: invitations.play });
  const { page } = ada;
  await page.goto(`/campaigns/${id}/people`);
  await choose(page, /^Options for Bo/, "Invite back");
  await button(page, "Make the link").click();
  await anew.page.goto(await page.getByLabel("Link to come back").inputValue());
  await anew.page.getByLabel("Your name").fill("Bo again");
  await button(anew.page, "Take my place again").click();
  await expect(anew.page).toHaveURL(`/campaigns/${id}`);

  await button(page, "Close").click();
  await button(page, "Delete the campaign").click();
  await page.getByRole("dialog").getByRole("button", { name: "Delete the campaign" }).click();
  await page.getByText("Archived and deleted (1)").click();
  await button(page, "Restore").click();
  await button(page, "Archive Tuesday nights").click();
  await page.getByText("Archived and deleted (1)").click();
  await expect(button(page, "Bring back Tuesday nights")).toBeVisible();
});
