import { HOSTILE_NAMES } from "../harness/hostile-text.ts";
import { inspect } from "../harness/looks.ts";
import { answerPrompt, button, endTurn, waitingLine, withoutAnimation } from "../harness/table.ts";
import { startGame } from "../harness/tables.ts";
import { expect, PHONE, test } from "../harness/test.ts";

function tableIdOf(page) {
  return new URL(page.url()).pathname.split("/").at(-1);
}

/** The board and the hands at one state of a game. */
async function positionAt({ api }, tableId, from) {
  const { cases, seats, infectionDiscard, turn } = (await api("getHistory", { tableId, from })).view;
  return { cases, hands: seats.map(({ hand }) => hand), infectionDiscard, turn };
}

/** For someone who plays every seat. */
async function playOneTurn({ page, api }) {
  const turns = async () =>
    (await api("getLog", { tableId: tableIdOf(page) })).entries.filter(({ runners }) => runners).length;
  await expect(button(page, "End turn")).toBeVisible();
  const before = await turns();
  await endTurn(page);
  await expect.poll(async () => (await answerPrompt(page)) || (await turns())).toBe(before + 1);
}

async function concede({ page, api }) {
  await api("proposeConceding", { tableId: tableIdOf(page) });
  await expect(page.getByRole("dialog")).toContainText("The team conceded");
}

async function takeOtherSeatAndStart(page) {
  await button(page, "Play this too").first().click();
  await button(page, "Start the game").click();
  await expect(waitingLine(page)).toBeVisible();
}

test("a finished game is tried again from one of its moments, and a friend plays its deal by a link", async ({
  visit,
  server,
}) => {
  const ada = await visit("Ada");
  const { page } = ada;
  await withoutAnimation(page);
  const { id: tableId } = await startGame(server, { seats: [ada, ada], opening: { seed: "again" } });
  await playOneTurn(ada);
  await playOneTurn(ada);
  await concede(ada);

  await button(page, "Same deal").click();
  const link = await page.getByLabel("Link to this deal").inputValue();
  await inspect(page, "same-deal");

  await page.goto(`/replays/${tableId}`);
  await button(page, "Next turn").click();
  await expect(page).toHaveURL(/at=[1-9]/);
  const moment = await positionAt(ada, tableId, Number(new URL(page.url()).searchParams.get("at")));
  await button(page, "Try from here").click();
  await inspect(page, "try-from-here");
  await button(page, "Play from here").click();
  await expect(page.getByRole("region", { name: "Who knows this deal" })).toContainText(
    "has played this deal before",
  );
  expect(await positionAt(ada, tableIdOf(page), 0)).toEqual({ ...moment, turn: 2 });
  await inspect(page, "second-try");
  await playOneTurn(ada);

  const ben = await visit(undefined, PHONE);
  await ben.page.goto(link.slice(0, -9));
  await expect(ben.page.getByRole("alert")).toContainText("cut short");
  await ben.page.goto(link);
  await ben.page.getByLabel("Your name").fill("Ben");
  await inspect(ben.page, "deal-link");
  await button(ben.page, "Play this deal").tap();
  await expect(button(ben.page, "Start the game")).toBeDisabled();
  await takeOtherSeatAndStart(ben.page);
  expect(await positionAt(ben, tableIdOf(ben.page), 0)).toEqual(await positionAt(ada, tableId, 0));
});

test("two groups play the daily deal, and see each other's results only when they have finished", async ({
  visit,
}) => {
  const [ada, ben, cy] = [await visit("Ada"), await visit(HOSTILE_NAMES.markup), await visit("Cy", PHONE)];
  await withoutAnimation(cy.page);
  await ada.page.goto("/");
  await ada.page.getByRole("link", { name: "Go to today’s deal" }).click();
  await expect(ada.page.getByText("The results are hidden for now")).toBeVisible();
  await inspect(ada.page, "daily");
  await button(ada.page, "Open a table").click();
  await expect(ada.page.getByText("The game will be ranked")).toBeVisible();
  const first = await ada.api("getTable", { tableId: tableIdOf(ada.page) });
  await ben.api("acceptInvitation", { token: first.invitations.play });
  await button(ada.page, "Start the game").click();
  await expect(waitingLine(ada.page)).toBeVisible();
  await ada.api("proposeConceding", { tableId: first.id });
  const { motion } = await ben.api("getTable", { tableId: first.id });
  await ben.api("voteOnMotion", { groupId: first.id, motionId: motion.id, aye: true });
  await ada.page.getByRole("link", { name: "The day’s results" }).click();

  await cy.page.goto(`/replays/${first.id}`);
  await expect(cy.page.getByRole("heading", { name: "No peeking" })).toBeVisible();
  await inspect(cy.page, "no-peeking");
  await cy.page.getByRole("link", { name: "Go to the daily deal" }).tap();
  await expect(cy.page.getByText("1 team has finished it.")).toBeVisible();
  await expect(cy.page.getByText("Ada")).toBeHidden();
  await button(cy.page, "Open a table").tap();
  await takeOtherSeatAndStart(cy.page);
  expect(await positionAt(cy, tableIdOf(cy.page), 0)).toEqual(await positionAt(ada, first.id, 0));
  await playOneTurn(cy);
  await concede(cy);
  await cy.page.getByRole("link", { name: "The day’s results" }).tap();

  const rows = cy.page.getByRole("region", { name: "With 2 seats" }).getByRole("listitem");
  await expect(rows).toContainText([/Expert bots.*(Won|Lost) on turn/, /^1.Cy.*turn 2/, /^2.*Ada.*turn 1/], {
    timeout: 240_000,
  });
  await expect(rows.last()).toContainText(HOSTILE_NAMES.markup);
  await inspect(cy.page, "daily-results");
  await rows.last().getByRole("link").tap();
  await expect(cy.page.getByRole("region", { name: "Playback" })).toBeVisible();

  await ada.page.getByText("Play it again").click();
  await button(ada.page, "Open a table").click();
  await expect(ada.page.getByText("So this game is not ranked.")).toBeVisible();
  await inspect(ada.page, "daily-again");
});
