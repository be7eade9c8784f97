import { world } from "@feverline/rules/map/world";
import { photograph } from "../harness/looks.ts";
import { fromScenario } from "../harness/openings.ts";
import {
  acknowledged,
  answerPrompt,
  button,
  endTurn,
  waitingLine,
  withoutAnimation,
} from "../harness/table.ts";
import { startGame } from "../harness/tables.ts";
import { expect, test } from "../harness/test.ts";

test("one person plays several rounds with two bots, and follows a hint", async ({ server, visit }) => {
  const ada = await visit("Ada");
  const { page } = ada;
  await withoutAnimation(page);
  await startGame(server, {
    seats: [ada, "quick", "quick"],
    options: { windowSeconds: 60 },
    // With no card in hand and Manaus about to break out, any good hint starts with a drive.
    opening: fromScenario({
      seats: [{ character: "clinician" }, { character: "rigger" }, { character: "sequencer" }],
      cases: { manaus: { ember: 3 }, lisbon: { rime: 2 }, dakar: { ochre: 2 } },
      playerDeck: world.ids.toReversed(),
      infectionDeck: [...world.ids],
    }),
  });
  async function ownTurn(): Promise<void> {
    await expect
      .poll(async () => !(await answerPrompt(page)) && (await waitingLine(page).innerText()), {
        timeout: 120_000,
      })
      .toContain("Your turn: 4 actions left");
  }

  await ownTurn();
  await button(page, "Hint").click();
  const hint = page.getByRole("region", { name: "Hint" });
  await expect(hint.getByRole("status")).toHaveText(/\w+ \w+/);
  await expect(page.locator('.map-trail[data-tone="hint"]')).toBeAttached();
  await photograph(page, "table-hint");
  await button(page, "Do step 1").click();
  await expect(hint.locator("[data-done]")).toHaveCount(1);
  await expect(waitingLine(page)).not.toContainText("4 actions left");
  await acknowledged(page);

  for (let round = 0; round < 3; round++) {
    await endTurn(page);
    await ownTurn();
  }
  await expect(page.getByRole("region", { name: "Dispatches" })).toContainText(/Turn 10: the \w+/);
  await expect(page.locator(".seat-intent")).toHaveText([/\w+ \w+/, /\w+ \w+/]);
  await photograph(page, "table-bots");
});
