import type { Page } from "@playwright/test";
import { stage, startCampaign } from "../harness/campaign.ts";
import { inspect, photograph } from "../harness/looks.ts";
import { fromScenario } from "../harness/openings.ts";
import { TestServer } from "../harness/server.ts";
import { button } from "../harness/table.ts";
import { gather, startGame } from "../harness/tables.ts";
import { expect, PHONE, test } from "../harness/test.ts";

const strips = (page: Page) => page.getByRole("region", { name: "The group" });

test("a rematch keeps its host, calls whoever is looking at the map, and takes in a latecomer by the first link", async ({
  server,
  visit,
}) => {
  const [ada, bo, cy] = [await visit("Ada", PHONE), await visit("Bo"), await visit("Cy")];
  const { id: tableId, invitations } = await startGame(server, { seats: [ada, bo] });
  await bo.api("proposeConceding", { tableId });
  await expect(strips(ada.page)).toContainText(/proposes to concede the game\. .*los/);
  await photograph(ada.page, "concede");
  await button(ada.page, "Vote yes").click();
  await ada.page.getByRole("dialog").getByRole("button", { name: /map/ }).click();

  await cy.page.goto(`/tables/${tableId}`);
  await cy.page.getByRole("dialog").getByRole("button", { name: /map/ }).click();
  await cy.page.getByRole("button", { name: /^Chat/ }).click();
  await expect(cy.page.getByText("for the people who were invited")).toBeVisible();
  await photograph(cy.page, "stranger-chat");
  await cy.page.goto(`/join/${invitations.play}`);
  await expect(cy.page.getByText("This game is over")).toBeVisible();

  await button(bo.page, "Rematch").click();
  await expect(bo.page.getByRole("listitem", { name: "Seat 1" })).toContainText(/Host.*Not here/);
  await expect(strips(ada.page)).toContainText("rematch");
  await photograph(ada.page, "rematch-strip");
  await bo.page.goto("/");
  await button(ada.page, "Join the rematch").click();
  await expect(ada.page.getByText(/Bo.* has a seat, but is not here now/)).toBeVisible();
  await inspect(ada.page, "rematch-room");
  await cy.page.reload();
  await button(cy.page, "Join the table").click();
  await expect(cy.page).toHaveURL(ada.page.url());
});

test("by correspondence, a vote is on the home page of the player it is about, who ends it", async ({
  server,
  visit,
}) => {
  const [ada, bo] = [await visit("Ada", PHONE), await visit("Bo")];
  const { id: tableId } = await gather({ seats: [ada, bo], options: { pace: "correspondence" } });
  server.arrange(tableId, fromScenario({ seats: [{}, {}] }));
  await ada.api("startTable", { tableId });
  await bo.page.goto("/");
  await expect(bo.page.getByRole("region", { name: "Your tables" })).toContainText(/Waiting for .?Ada/);
  await photograph(bo.page, "home-awaited");
  await ada.api("setPaused", { tableId, paused: true });
  await ada.page.goto("/");
  await expect(ada.page.getByRole("region", { name: "Your tables" })).toContainText("Paused");
  await ada.api("setPaused", { tableId, paused: false });
  await bo.page.goto(`/tables/${tableId}`);
  await button(bo.page, "Table menu").click();
  await button(bo.page, "Options for Ada").click();
  await bo.page.getByRole("menuitem", { name: "Ask to be host" }).click();
  await expect(strips(bo.page)).toContainText(/takes effect unless .?Ada.? is back by/);
  await photograph(bo.page, "vote-waits");

  await ada.page.goto("/");
  const waiting = ada.page.getByRole("region", { name: "Waiting for you" });
  await expect(waiting).toContainText("A vote needs you");
  await inspect(ada.page, "home-vote");
  await waiting.getByRole("link").click();
  await expect(strips(ada.page)).toContainText("Unless you say no");
  await photograph(ada.page, "vote-about-you");
  await button(ada.page, "No, I am here").click();
  await expect(button(bo.page, "Withdraw")).toBeHidden();
  expect((await bo.api("getTable", { tableId })).host.name).toBe("Ada");
});

test("a member sits down late, the group votes for a campaign's host at its table, and bots wait for a reader", async ({
  server,
  visit,
}) => {
  const [ada, bo, cy] = [await visit("Ada"), await visit("Bo"), await visit("Cy", PHONE)];
  const { campaignId, tableId } = await startCampaign(server, { game: "long-year", seats: [ada, bo] });
  await cy.api("acceptInvitation", {
    token: (await ada.api("getCampaign", { campaignId })).invitations.play,
  });
  await bo.page.goto(`/tables/${tableId}`);
  await cy.page.goto(`/campaigns/${campaignId}`);
  await expect(cy.page.getByText("Seated for the next game")).toHaveText(/Ada Bo \(there now\)/);
  await expect(cy.page.locator(".campaign-next")).toContainText("Standard");
  await photograph(cy.page, "campaign-home");
  await cy.page.goto(`/tables/${tableId}`);
  await expect(stage(cy.page)).toBeVisible();
  await photograph(cy.page, "latecomer");
  await button(cy.page, "Take a seat").click();
  await expect(stage(cy.page).locator('button[data-variant="primary"]')).toBeVisible();

  await bo.api("claimHost", { groupId: campaignId });
  await expect(strips(cy.page)).toContainText("host of the whole campaign");
  await photograph(cy.page, "campaign-vote");
  await button(cy.page, "Vote yes").click();
  await ada.page.goto("/");
  await ada.page.getByRole("link", { name: "Tuesday nights", exact: true }).click();
  await expect(ada.page.getByText("A vote replaced you as host")).toBeVisible();
  await photograph(ada.page, "deposed");
  await button(ada.page, "Understood").click();
  await expect(button(ada.page, "Understood")).toBeHidden();

  for (const [seat, { api }] of [ada, bo, cy].entries()) await api("lendSeat", { tableId, seat, to: null });
  await expect(strips(cy.page)).toContainText("Bots do not read the story");
  await photograph(cy.page, "unattended");
  await button(cy.page, "Take it back").click();
  await expect(stage(cy.page).locator('button[data-variant="primary"]')).toBeVisible();
});

test("a browser keeps its person on two servers of one host, and is told when it is signed out", async ({
  visit,
}) => {
  const [ada, phone] = [await visit("Ada"), await visit(undefined, PHONE)];
  const { id } = await gather({ seats: [ada] });
  await phone.page.goto((await ada.api("issuePersonalLink", {})).path);
  await button(phone.page, "Sign in").click();
  await expect(button(phone.page, "You are Ada")).toBeVisible();
  const other = await TestServer.open();
  try {
    await phone.context.request.put(`${other.url}/api/me`, { data: { name: "Someone else" } });
  } finally {
    await other.close();
  }
  expect(await phone.context.cookies()).toHaveLength(2);
  expect((await phone.api("getMe", {})).person.name).toBe("Ada");

  await ada.api("signOutOthers", {});
  for (const path of [`/tables/${id}`, "/"]) {
    await phone.page.goto(path);
    await expect(phone.page.getByText("has been signed out")).toBeVisible();
    await photograph(phone.page, `signed-out-${path.length}`);
  }
});
