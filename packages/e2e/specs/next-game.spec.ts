import { Group as YearGroup } from "@feverline/stories/long-year/testing/group";
import { Group as GhostGroup } from "@feverline/stories/paper-ghosts/testing/group";
import {
  expectOnStage,
  pick,
  playMoves,
  programOf,
  readToLineUp,
  stage,
  startCampaign,
} from "../harness/campaign.ts";
import { inspect, photograph } from "../harness/looks.ts";
import { people, rehearse } from "../harness/rehearsal.ts";
import { button, waitingLine, withoutAnimation } from "../harness/table.ts";
import { expect, PHONE, test } from "../harness/test.ts";

const GROUPS = { "long-year": YearGroup, "paper-ghosts": GhostGroup };

/** The visitors have just won this month's game of the newest edition, and its end screen is open. */
async function atEndScreen(server, game, month, seats) {
  const group = new GROUPS[game]({}, 2).reach(month);
  const { record, state } = group.sit(seats.length).end(group.bestOutcome);
  state.players = state.players.map((player, seat) => ({ ...player, ...people(seats.length)[seat] }));
  const ids = await startCampaign(server, { game, seats, record, opening: { state } });
  await playMoves(server, { id: ids.tableId, game }, seats, rehearse(group.rules.engine, state));
  for (const { page } of seats) await page.goto(`/tables/${ids.tableId}`);
  return ids;
}

/**
 * Every press of a pointer or a key that the page sees, by the words of what was pressed. Reading a card is the
 * one press of the button under a story card that offers no choice. Nothing else is left out.
 */
async function countPresses(page) {
  const presses = [];
  await page.exposeFunction("pressed", (words) => presses.push(words));
  await page.addInitScript(() => {
    for (const type of ["pointerdown", "keydown"]) {
      addEventListener(
        type,
        ({ target }) => {
          const sheet = target.closest(".stage-actions")?.closest(".stage-sheet");
          const isReading = sheet?.querySelector(".story-card") && !sheet.querySelector("input");
          if (!isReading) window.pressed(target.closest("button")?.textContent ?? "elsewhere");
        },
        true,
      );
    }
  });
  return presses;
}

const seatOf = (page, name) => stage(page).locator(".line-up-seats > li", { hasText: name });
const cast = (page) =>
  page.locator("[data-seat] .portrait path").evaluateAll((all) => all.map((path) => path.getAttribute("d")));
const previously = (page) => page.locator(".previously");
const deal = (page) => page.locator(".caption[data-deal]");

// In April, Paper Ghosts gives each character a second alias.
for (const [game, month, next] of [
  ["long-year", 1, "February"],
  ["paper-ghosts", 3, "April"],
]) {
  test(`in ${game}, two people who change nothing press three times each from an end screen to the first move`, async ({
    server,
    visit,
  }) => {
    const [ada, bo] = [await visit("Ada"), await visit("Bo", PHONE)];
    const pages = [ada.page, bo.page];
    // These two screens are the same in both campaigns.
    const look = game === "long-year" ? inspect : photograph;
    const presses = await Promise.all(pages.map(countPresses));
    await atEndScreen(server, game, month, [ada, bo]);
    await button(bo.page, `Play ${next}`).waitFor();
    await look(bo.page, `${game}-end`);
    const lastCast = await cast(ada.page);

    await Promise.all(pages.map((page) => button(page, `Play ${next}`).click()));
    await button(ada.page, `Begin ${next}`).click();
    await expect(seatOf(bo.page, "Ada")).toContainText("Ready");
    await expect(button(ada.page, "Put it to a vote")).toBeHidden();
    await expect(previously(bo.page)).not.toHaveAttribute("open");
    await look(bo.page, `${game}-gathering`);
    await button(bo.page, `Begin ${next}`).click();
    await readToLineUp(pages);
    await button(ada.page, "Ready to deal").click();
    await expect(stage(bo.page)).toContainText(/Ada.*Ready/);
    await inspect(bo.page, `${game}-line-up`);
    await button(bo.page, "Ready to deal").click();

    const [first] = pages;
    while (!(await waitingLine(first).innerText()).includes("actions")) {
      await expect(waitingLine(first)).toContainText(/actions|Read “/);
      const [, title] = /Read “(.*)”/.exec(await waitingLine(first).innerText()) ?? [];
      for (const page of title ? pages : []) {
        await expectOnStage(page, title);
        await stage(page).locator('button[data-variant="primary"]').click();
      }
      if (title) await expect(waitingLine(first)).not.toContainText(title);
    }
    const mover = (await waitingLine(first).innerText()).includes("Your turn") ? ada.page : bo.page;
    await expect(button(mover, "End turn")).toBeEnabled();
    for (const own of presses) expect(own).toEqual([`Play ${next}`, `Begin ${next}`, "Ready to deal"]);
    expect(lastCast).not.toEqual([]);
    expect(await cast(ada.page)).toEqual(lastCast);
  });
}

test("people make aliases at once and see each other's, through a restart; the deal is over in three seconds, or at a tap", async ({
  server,
  visit,
}) => {
  const [ada, bo] = [await visit("Ada"), await visit("Bo", PHONE)];
  const pages = [ada.page, bo.page];
  const { tableId } = await startCampaign(server, { game: "paper-ghosts", seats: [ada, bo] });
  for (const page of pages) {
    await page.clock.install();
    await page.goto(`/tables/${tableId}`);
  }
  await readToLineUp(pages);
  const tile = (page, place) => stage(page).locator(".tiles input").nth(place);
  await tile(bo.page, 0).check();
  await expect(tile(ada.page, 0)).toBeDisabled();
  await tile(ada.page, 1).check();
  await inspect(ada.page, "line-up-character");
  for (const page of pages) await button(page, "Next").click();

  const face = (place) =>
    place.locator(".portrait path").evaluateAll((all) => all.map((path) => path.getAttribute("d")));
  const seen = stage(ada.page).locator(".line-up-faces > li").nth(1);
  const before = await face(seen);
  await button(bo.page, "Surprise me").tap();
  await bo.page.getByLabel("Name in the passport").fill("<i>Bo</i> Peep");
  await expect(seen).toContainText("<i>Bo</i> Peep");
  const made = await face(bo.page.locator(".face-maker-booth"));
  expect(made).not.toEqual(before);
  expect(await face(seen)).toEqual(made);
  await inspect(bo.page, "line-up-alias");
  await button(bo.page, "Done").tap();
  await button(bo.page, "Ready to deal").tap();
  await expect(seen).toContainText("Ready");

  await server.restart();
  await ada.page.reload();
  await expect(seatOf(ada.page, "Peep")).toContainText("Ready");
  await expect(waitingLine(bo.page)).not.toHaveAttribute("data-offline");
  // The pages' clocks stand still from here, so only a tap or the time that is given can end the deal.
  for (const page of pages) await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 5000);
  await button(ada.page, "Ready to deal").click();
  for (const page of pages) await expect(deal(page)).toBeVisible();
  await bo.page.touchscreen.tap(195, 300);
  await expect(deal(bo.page)).toBeHidden();
  await ada.page.clock.runFor(1000);
  await expect(deal(ada.page)).toBeVisible();
  await ada.page.clock.runFor(1999);
  await expect(ada.page.locator(".caption")).toBeHidden();
  await expect(ada.page.locator('[data-seat="1"]')).toContainText("<i>Bo</i> Peep");
});

test("late in the year one is away, one comes from the home, and one has put the end screen aside", async ({
  server,
  visit,
}) => {
  const [ada, bo, cy, di] = [
    await visit("Ada"),
    await visit("Bo"),
    await visit("Cy"),
    await visit("Di", PHONE),
  ];
  await Promise.all([ada, bo, cy, di].map(({ page }) => withoutAnimation(page)));
  const { campaignId } = await atEndScreen(server, "long-year", 6, [ada, bo, cy]);
  await ada.page.close();
  await button(cy.page, "See the map").click();
  await button(bo.page, "Play July").click();
  await expect(cy.page.getByText("gathering for the next game: July")).toBeVisible();
  await button(cy.page, "Play July").click();
  const token = (await bo.api("getCampaign", { campaignId })).invitations.play;
  await di.api("acceptInvitation", { token });
  await di.page.goto(`/campaigns/${campaignId}`);
  await expect(previously(di.page)).toContainText(/went bankrupt.*June's floods.*played by .Ada/);
  await expect(previously(di.page)).not.toContainText(/July's heat|Lantern/);
  await inspect(di.page, "july-previously");
  await button(di.page, "Take a seat").tap();
  await expect(seatOf(bo.page, "Di")).toContainText("Chooses a character after the briefing");
  await expectOnStage(di.page, "Before July begins");
  await photograph(di.page, "july-gathering");

  await button(bo.page, /^Play without .Ada/).click();
  await expect(stage(di.page).locator(".line-up-seats h3")).toHaveText(["Bo", "Cy", "Di"]);
  const pages = [bo.page, cy.page, di.page];
  for (const page of pages) await button(page, "Begin July").click();
  await readToLineUp(pages);
  await stage(di.page).locator(".tiles input:enabled").first().check();
  await button(di.page, "Done").tap();
  await button(bo.page, "Ready to deal").click();
  await button(cy.page, "Leave this game").click();
  await expect(stage(di.page).locator(".line-up-seats h3")).toHaveText(["Bo", "Di"]);
  await button(di.page, "Add a bot").tap();
  await button(bo.page, /^Choose: .* seat 3/).click();
  await pick(bo.page, await stage(bo.page).locator(".tiles input:enabled").first().inputValue());
  await button(bo.page, "Done").click();
  await photograph(bo.page, "july-line-up");
  await expect(seatOf(di.page, "Bot")).not.toContainText("Not chosen");
  for (const { page } of [bo, di]) await button(page, "Ready to deal").click();
  await expect(stage(cy.page).locator(".line-up-seats")).toBeHidden();
  await expect(di.page.locator("[data-seat]")).toHaveCount(3);

  const ed = await visit("Ed");
  await ed.api("acceptInvitation", { token });
  await ed.page.goto(bo.page.url());
  await button(ed.page, "Previously").click();
  await expect(ed.page.getByRole("dialog")).toContainText(
    /On the map this year.*Rules in force.*Cold chain/i,
  );
  await inspect(ed.page, "july-previously-table");
  await button(bo.page, "Table menu").click();
  await button(bo.page, "Previously").click();
  await expect(bo.page.getByRole("dialog")).toContainText("On the map after the last game");
});

test("the shared screen follows the group to its next game, and a spectator is shown the way", async ({
  server,
  visit,
}) => {
  const [ada, bo, cy] = [await visit("Ada"), await visit("Bo"), await visit("Cy", PHONE)];
  const { campaignId, tableId } = await atEndScreen(server, "long-year", 1, [ada, bo]);
  await cy.api("acceptInvitation", {
    token: (await ada.api("getCampaign", { campaignId })).invitations.watch,
  });
  await cy.page.goto(`/tables/${tableId}`);
  await bo.page.goto(`/tables/${tableId}?view=screen`);
  await expect(cy.page.getByRole("link", { name: "Back to the campaign" })).toBeVisible();
  await expect(bo.page.getByRole("link", { name: "Replay" })).toBeVisible();
  await button(ada.page, "Play February").waitFor();
  for (const { page } of [bo, cy]) await expect(button(page, "Play February")).toBeHidden();
  await button(ada.page, "Play February").click();
  await expectOnStage(ada.page, "Before February begins");
  await expect(bo.page).toHaveURL(`${ada.page.url()}?view=screen`);
  await photograph(cy.page, "spectator-end");
  await cy.page.getByRole("link", { name: "Watch the next game" }).tap();
  for (const { page } of [bo, cy]) await expectOnStage(page, "Before February begins");
});

test("a program that only votes on the group's questions gets to the deal beside a person", async ({
  server,
  visit,
}) => {
  const [ada, bo] = [await visit("Ada", PHONE), await visit("Bo")];
  await withoutAnimation(ada.page);
  await atEndScreen(server, "long-year", 1, [ada, bo]);
  await bo.page.close();
  await button(ada.page, "Play February").click();
  await expectOnStage(ada.page, "Before February begins");
  const program = await programOf(server, bo, { id: ada.page.url().split("/").at(-1), game: "long-year" });
  const answerUntil = async (isDone) => {
    const isAsked = ({ prompt }) =>
      prompt?.seats.includes(1) && (prompt.kind === "story" || prompt.proposal || prompt.owner === 1);
    for (;;) {
      await program.until(() => isDone(program.view) || isAsked(program.view));
      if (isDone(program.view)) return;
      const { id: prompt, kind, proposal, options } = program.view.prompt;
      const answer = proposal ? { do: "vote", agree: true } : { do: "propose", picks: [options?.[0].id] };
      await program.command(1, { ...(kind === "story" ? { do: "ready" } : answer), prompt });
    }
  };
  const dealt = answerUntil(({ lineUp }) => !lineUp);

  await button(ada.page, "Begin February").click();
  await button(ada.page, "Put it to a vote").waitFor();
  await inspect(ada.page, "line-up-vote");
  await button(ada.page, "Put it to a vote").click();
  await readToLineUp([ada.page]);
  await button(ada.page, "Ready to deal").click();
  await button(ada.page, "Put it to a vote").click();
  await dealt;
  expect(program.view.campaign.funded).toHaveLength(program.view.campaign.funding);
});
