import type { Page } from "@playwright/test";
import { fromScenario } from "../harness/openings.ts";
import {
  acknowledged,
  answerPrompt,
  button,
  city,
  endTurn,
  question,
  waitingLine,
  withoutAnimation,
} from "../harness/table.ts";
import { startGame } from "../harness/tables.ts";
import { expect, test } from "../harness/test.ts";

const ENDED = /overwhelmed|has lost|run out/;

/** Every piece and counter that the page shows. */
function position(page: Page): Promise<string[]> {
  return page
    .locator("[data-piece], [data-status]")
    .evaluateAll((all) =>
      all.map(
        ({ dataset, childElementCount, textContent }) =>
          `${dataset.piece} ${dataset.at} ${childElementCount} ${textContent}`,
      ),
    );
}

function hand(page: Page): Promise<(string | undefined)[]> {
  return page.locator("[data-card]").evaluateAll((cards) => cards.map(({ dataset }) => dataset.card));
}

async function driveNextDoor(page: Page): Promise<void> {
  await page.locator("[data-target] [data-city]").first().click();
  await button(page, "Drive 1 action").click();
  await acknowledged(page);
}

test("two players and a spectator play to the end through a reload and a killed server", async ({
  server,
  visit,
}) => {
  const [ada, bo, cy] = [await visit("Ada"), await visit("Bo"), await visit("Cy")];
  const pages = [ada.page, bo.page, cy.page];
  for (const page of pages) await withoutAnimation(page);
  await startGame(server, {
    seats: [ada, bo],
    watchers: [cy],
    options: { epidemics: 6, hands: "private", windowSeconds: 60 },
    opening: { seed: "whole game" },
  });
  await expect(ada.page.locator("[data-card]")).toHaveCount(4);
  await expect(cy.page.locator(".seat", { hasText: "4 cards" })).toHaveCount(2);
  for (const page of pages) await expect(page.locator(".card-chip")).toHaveCount(0);
  await expect(cy.page.locator("[data-card]")).toHaveCount(0);

  async function killServerAfterMove(page: Page): Promise<void> {
    await driveNextDoor(page);
    const before = await position(page);
    await server.kill();
    for (const each of pages) await expect(waitingLine(each)).toContainText("Connection lost");
    await server.start();
    for (const each of pages) await expect(waitingLine(each)).toContainText("3 actions left");
    // A page that remembers nothing must be given the same position.
    await cy.page.reload();
    for (const each of pages) await expect.poll(() => position(each)).toEqual(before);
  }

  async function reloadInPrompt(page: Page): Promise<void> {
    const [asked, held] = [await question(page).innerText(), await hand(page)];
    await page.reload();
    await expect(question(page)).toHaveText(asked, { useInnerText: true });
    expect(await hand(page)).toEqual(held);
  }

  let turns = 0;
  let reloaded = false;
  for (;;) {
    let awaited: Page | undefined;
    let line = "";
    await expect
      .poll(async () => {
        for (const page of [ada.page, bo.page]) {
          line = await waitingLine(page).innerText();
          awaited = page;
          if (ENDED.test(line) || /^Your turn|^Discard|you may play/.test(line)) return true;
        }
        return false;
      })
      .toBe(true);
    if (!awaited || ENDED.test(line)) break;
    if (line.startsWith("Your turn")) {
      if (++turns === 3) await killServerAfterMove(awaited);
      await endTurn(awaited);
    } else {
      if (!reloaded) await reloadInPrompt(awaited);
      reloaded = true;
      expect(await answerPrompt(awaited)).toBe(true);
    }
  }

  expect({ killed: turns >= 3, reloaded }).toEqual({ killed: true, reloaded: true });
  for (const page of pages) await expect(waitingLine(page)).toHaveText(ENDED);
  expect(await position(bo.page)).toEqual(await position(cy.page));
});

test("one person running two seats passes a card, finds the last cure and wins", async ({
  server,
  visit,
}) => {
  const ada = await visit("Ada");
  const { page } = ada;
  await startGame(server, {
    seats: [ada, ada],
    opening: fromScenario({
      seats: [
        { character: "warden", city: "cebu", hand: ["perth", "suva", "busan", "darwin", "kyiv"] },
        { character: "rigger", city: "cebu", hand: ["cebu"] },
      ],
      labs: ["singapore"],
      cures: { ember: "cured", rime: "eradicated", ochre: "cured" },
      cases: { manaus: { ember: 1 }, dakar: { ochre: 2 }, sydney: { sloe: 3 } },
      playerDeck: ["lisbon", "naples"],
    }),
  });
  await expect(button(page, "Cure Needs one more Sloe card.")).toHaveAttribute("aria-disabled", "true");
  await button(page, /^Share Give/).click();
  await button(page, "Take Cebu from the Rigger").click();
  await expect(button(page, "Cure A cure can be found only at a lab.")).toBeVisible();
  await city(page, "singapore").click();
  await button(page, "Drive 1 action").click();
  await button(page, /^Cure Sloe/).click();
  await button(page, "Cure, spending Perth, Suva, Busan, Darwin and Cebu").click();
  await expect(waitingLine(page)).toHaveText("All four strains are cured. The team has won.");
  await expect(page.getByRole("dialog")).toBeVisible();
});
