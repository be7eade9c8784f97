import type { Page } from "@playwright/test";
import { inspect, photograph } from "../harness/looks.ts";
import { fromScenario } from "../harness/openings.ts";
import {
  acknowledged,
  button,
  city,
  endTurn,
  expectPawn,
  goAhead,
  question,
  spoken,
  waitingLine,
  withoutAnimation,
} from "../harness/table.ts";
import { startGame } from "../harness/tables.ts";
import { expect, test } from "../harness/test.ts";

const DECKS = {
  playerDeck: ["perth", "suva", "cebu", "busan", "dakar", "accra"],
  infectionDeck: ["lisbon", "dublin", "muscat", "luanda", "darwin", "halifax", "recife"],
};

/** Lets a test keep the page's messages from the server for a while. */
async function gateSocket(page: Page): Promise<{ shut(): void; open(): void }> {
  let held: (() => void)[] | undefined;
  await page.routeWebSocket(/socket\.io/, (socket) => {
    const server = socket.connectToServer();
    socket.onMessage((message) => {
      if (held && String(message).includes('"update"')) held.push(() => server.send(message));
      else server.send(message);
    });
  });
  return {
    shut() {
      held = [];
    },
    open() {
      for (const pass of held ?? []) pass();
      held = undefined;
    },
  };
}

test("the common moves take two presses or fewer, show at once, and are taken back if refused", async ({
  server,
  visit,
}) => {
  const [ada, bo] = [await visit("Ada"), await visit("Bo")];
  const { page } = ada;
  const gate = await gateSocket(page);
  await startGame(server, {
    seats: [ada, bo],
    opening: fromScenario({
      ...DECKS,
      seats: [
        { character: "sequencer", hand: ["tashkent"] },
        { character: "warden", city: "naples", hand: ["curfew"] },
      ],
      cases: { montevideo: { ember: 2 } },
    }),
  });

  gate.shut();
  await city(page, "montevideo").click();
  await button(page, "Drive 3 actions").click();
  await expectPawn(page, 0, "montevideo");
  await button(page, /^Treat Ember/).click();
  await expect(city(page, "montevideo")).toHaveAccessibleName(/1 Ember case\b/);
  await button(page, "Undo").click();
  await expect(city(page, "montevideo")).toHaveAccessibleName(/2 Ember cases/);
  await expect(waitingLine(page)).toHaveAttribute("data-sending");
  await expectPawn(bo.page, 0, "atlanta");
  gate.open();
  await acknowledged(page);
  await expect(spoken(bo.page)).toContainText("The Sequencer takes back a move.");
  await expectPawn(bo.page, 0, "montevideo");

  gate.shut();
  await city(page, "tashkent").click();
  await button(page, "Direct flight Spends Tashkent 1 action").click();
  await expectPawn(page, 0, "tashkent");
  await bo.page.locator('[data-card="curfew"]').click();
  await button(bo.page, "Play Curfew").click();
  await goAhead(bo.page).click();
  await acknowledged(bo.page);
  gate.open();
  await expect(page.getByRole("alert")).toContainText(/\w+.*\./);
  await expectPawn(page, 0, "montevideo");
  await expect(page.locator('[data-card="tashkent"]')).toBeVisible();
  await expect(spoken(page)).toContainText("The Warden plays Curfew.");
});

test("pings, proposed routes, shown cards and standing consent reach the rest of the team", async ({
  server,
  visit,
}) => {
  const [ada, bo] = [await visit("Ada"), await visit("Bo")];
  await startGame(server, {
    seats: [ada, bo],
    opening: fromScenario({
      ...DECKS,
      hands: "private",
      seats: [{ character: "controller" }, { character: "warden", city: "naples", hand: ["kyiv", "manaus"] }],
    }),
  });
  await city(bo.page, "dakar").click();
  await button(bo.page, "Ping").click();
  await expect(spoken(ada.page)).toContainText(/The Warden \(.Bo.\) points at Dakar\./);
  await city(bo.page, "recife").click();
  await button(bo.page, "Suggest to the Controller").click();
  await expect(ada.page.locator('.map-trail[data-tone="proposal"]')).toBeVisible();
  await expect(ada.page.getByText("Suggests Recife for the Controller")).toBeVisible();
  await button(bo.page, "Withdraw the route").click();
  await expect(ada.page.locator('.map-trail[data-tone="proposal"]')).toHaveCount(0);
  await bo.page.locator('[data-card="kyiv"]').click();
  await button(bo.page, "Show card to team").click();
  await expect(ada.page.locator('[data-seat="1"] .card-chip')).toHaveText([/Kyiv/]);

  await city(ada.page, "tashkent").click();
  await button(ada.page, "Move the Warden").click();
  await button(ada.page, "Drive 2 actions").click();
  await button(bo.page, "Refuse").click();
  await expect(waitingLine(ada.page)).toContainText("4 actions left");
  await button(bo.page, "Table settings").click();
  await bo.page.getByText("Agree without being asked").click();
  await acknowledged(bo.page);
  await inspect(bo.page, "table-settings");
  await city(ada.page, "tashkent").click();
  await button(ada.page, "Drive 2 actions").click();
  await expectPawn(bo.page, 1, "tashkent");
});

test("every event card and prompt can be answered by pointer", async ({ server, visit }) => {
  const ada = await visit("Ada");
  const { page } = ada;
  await withoutAnimation(page);
  await startGame(server, {
    seats: [ada, ada],
    options: { windowSeconds: 60 },
    opening: fromScenario({
      ...DECKS,
      windows: "manual",
      seats: [
        {
          character: "archivist",
          hand: ["early-warning", "prefab-lab", "kyiv", "naples", "tbilisi", "irkutsk", "yangon"],
        },
        { character: "rigger", hand: ["ring-vaccination", "sydney"] },
      ],
      labs: ["atlanta", "kyiv", "cebu", "dakar", "perth", "recife"],
      playerDeck: ["epidemic", "perth", "suva", "cebu", "busan", "dakar"],
      playerDiscard: ["curfew"],
      infectionDiscard: ["manaus"],
    }),
  });
  await button(page, /^Store event/).click();
  await button(page, "Store Curfew").click();
  await expect(page.locator('[data-card="curfew"]')).toContainText("Stored");
  await page.locator('[data-card="early-warning"]').click();
  await button(page, "Play Early Warning").or(button(page, "Play Early warning")).click();
  await goAhead(page).click();
  await button(page, "Draw Muscat sooner").click();
  await inspect(page, "table-arrange");
  await button(page, "Put them back").click();
  await expect(spoken(page)).toContainText("this order: Lisbon, Muscat, Dublin, Luanda, Darwin and Halifax.");
  await page.locator('[data-card="prefab-lab"]').click();
  await photograph(page, "table-pick-city");
  await city(page, "sapporo").click();
  await city(page, "dakar").click();
  await expect(spoken(page)).toContainText("moves the lab in Dakar to Sapporo.");

  await endTurn(page);
  await expect(waitingLine(page)).toContainText(
    "Before the discards are shuffled back, you may play an event",
  );
  await button(page, "Hold").click();
  await expect(button(page, "Resume")).toBeVisible();
  await photograph(page, "table-window");
  await button(page, /^Play Ring/).click();
  await question(page).getByRole("button", { name: "Recife" }).click();
  await goAhead(page).click();
  await expect(spoken(page)).toContainText("The infection card of Recife leaves the game.");
  await button(page, "Play Curfew").click();
  await goAhead(page).click();
  await expect(waitingLine(page)).toContainText("Your turn as the Rigger");
  await expect(spoken(page)).toContainText("no city is infected");

  await city(page, "antananarivo").click();
  await button(page, "Supply run Spends Sydney 1 action").click();
  await button(page, /^Build lab/).click();
  await question(page).getByRole("button", { name: "Perth" }).click();
  await expect(city(page, "antananarivo")).toHaveAccessibleName(/Lab/);
  await acknowledged(page);
});
