import type { Page } from "@playwright/test";
import { inspect, photograph } from "../harness/looks.ts";
import { fromScenario } from "../harness/openings.ts";
import {
  acknowledged,
  answerPrompt,
  button,
  city,
  endTurn,
  expectPawn,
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
  await expect(spoken(page)).toContainText("The infection card of Recife leaves the game.");
  await button(page, "Play Curfew").click();
  await button(page, "Play Curfew").click();
  await expect(waitingLine(page)).toContainText("Your turn as the Rigger");
  await expect(spoken(page)).toContainText("no city is infected");

  await city(page, "antananarivo").click();
  await button(page, "Supply run Spends Sydney 1 action").click();
  await button(page, /^Build lab/).click();
  await question(page).getByRole("button", { name: "Perth" }).click();
  await expect(city(page, "antananarivo")).toHaveAccessibleName(/Lab/);
  await acknowledged(page);
});

test("in a crowded late game nothing on the map covers anything else, and axe finds nothing", async ({
  server,
  visit,
}) => {
  const ada = await visit("Ada");
  const { page } = ada;
  await startGame(server, {
    seats: [ada, ada, ada, ada],
    opening: fromScenario({
      ...DECKS,
      seats: [
        {
          character: "controller",
          city: "tbilisi",
          hand: [
            "tbilisi",
            "yekaterinburg",
            "antananarivo",
            "dar-es-salaam",
            "medevac",
            "ring-vaccination",
            "guadalajara",
          ],
        },
        { character: "clinician", city: "tbilisi", hand: ["kyiv", "naples", "manaus", "yangon", "curfew"] },
        { character: "courier", city: "tbilisi", hand: ["sydney", "sapporo", "colombo", "atlanta"] },
        { character: "archivist", city: "tbilisi", hand: ["stockholm", "irkutsk"], stored: "prefab-lab" },
      ],
      labs: ["atlanta", "tbilisi", "yangon", "ndjamena"],
      cases: {
        tbilisi: { rime: 3, ochre: 2, sloe: 3 },
        naples: { rime: 3, ochre: 1 },
        kyiv: { rime: 2 },
        tashkent: { rime: 2, sloe: 1 },
        alexandria: { ochre: 3, rime: 1 },
        muscat: { ochre: 3, rime: 1, sloe: 1 },
        ndjamena: { ochre: 2 },
        tamanrasset: { ochre: 1 },
        "addis-ababa": { ochre: 3 },
        luanda: { ochre: 3 },
        kathmandu: { sloe: 3, rime: 1 },
        yangon: { sloe: 2 },
        chengdu: { sloe: 1 },
        manaus: { ember: 2 },
        anchorage: { ember: 1 },
      },
      cures: { ember: "cured" },
      outbreaks: 6,
      epidemics: 4,
      infectionDiscard: ["tbilisi", "naples", "kathmandu"],
    }),
  });
  await expectPawn(page, 3, "tbilisi");
  await page.evaluate(() => document.fonts.ready);
  const covered = () =>
    page.locator(".map-label, .map-signpost, .map-piece, .map-city .marker").evaluateAll((marks) => {
      // A line of text is taller than its letters, and a pawn is measured by its portrait's square backdrop.
      const boxes = marks.map((mark) => ({
        name:
          mark.textContent || (mark.dataset.piece ?? mark.closest("[data-city]")?.getAttribute("data-city")),
        box: (mark.querySelector(".pawn-face svg path") ?? mark).getBoundingClientRect(),
      }));
      const shared = (a: DOMRect, b: DOMRect) =>
        Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
        Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 2.5;
      const pairs = boxes.flatMap((a, place) =>
        boxes.slice(place + 1).flatMap((b) => (shared(a.box, b.box) ? `${a.name} and ${b.name}` : [])),
      );
      return { marks: marks.length, pairs };
    });
  await expect.poll(covered).toEqual({ marks: 48 + 48 + 4 + 4 + 4 + 23, pairs: [] });
  await photograph(page, "table-crowded");
  await city(page, "singapore").click();
  await inspect(page, "table-city");
  await page.keyboard.press("Escape");
  await page.locator('[data-coach="tracks"]').click();
  await expect(page.getByRole("heading", { name: "Infection discard 3 cards" })).toBeVisible();
  await inspect(page, "table-decks");
});

test("one person plays several rounds with two bots, and follows a hint", async ({ server, visit }) => {
  const ada = await visit("Ada");
  const { page } = ada;
  await withoutAnimation(page);
  await startGame(server, {
    seats: [ada, "quick", "quick"],
    options: { epidemics: 4, windowSeconds: 60 },
    opening: { seed: "with bots" },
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
  await expect(page.getByRole("region", { name: "Dispatches" })).toContainText(/Turn 9: the \w+/);
  await expect(page.locator(".seat-intent")).toHaveText([/\w+ \w+/, /\w+ \w+/]);
  await photograph(page, "table-bots");
});
