import type { Locator, Page } from "@playwright/test";
import { tabTo } from "../harness/keyboard.ts";
import { expectAccessible, expectNoSidewaysScroll, photograph } from "../harness/looks.ts";
import { fromScenario } from "../harness/openings.ts";
import type { TestServer } from "../harness/server.ts";
import {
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
import { expect, PHONE, test, type Visitor } from "../harness/test.ts";

const OPENING = fromScenario({
  seats: [
    { character: "sequencer", city: "atlanta", hand: ["medevac", "manaus", "la-paz"] },
    { character: "archivist", city: "naples", hand: ["kyiv"] },
  ],
  cases: { manaus: { ember: 2 } },
  playerDeck: ["perth", "suva", "cebu", "busan", "dakar", "accra"],
  infectionDeck: ["lisbon", "dublin", "muscat", "luanda", "darwin"],
});

/** One way of working the table. */
interface Player {
  press(control: Locator): Promise<void>;
  openCity(id: string, name: string): Promise<void>;
  answerCity(id: string, name: string): Promise<void>;
  openCard(id: string): Promise<void>;
}

async function sitDown(server: TestServer, ada: Visitor, bo: Visitor): Promise<void> {
  await withoutAnimation(ada.page);
  await withoutAnimation(bo.page);
  await startGame(server, { seats: [ada, bo], opening: OPENING });
  await expect(waitingLine(ada.page)).toContainText("Your turn: 4 actions left");
}

/** Ada drives, treats and plays an event that needs consent. In Bo's turn she is asked for hers. */
async function playRound(page: Page, player: Player, other: Page): Promise<void> {
  await player.openCity("manaus", "Manaus");
  await player.press(button(page, "Drive 2 actions"));
  await player.press(button(page, /^Treat Ember/));
  await expect(waitingLine(page)).toContainText("1 action left");
  await expect(spoken(page)).toContainText("The Sequencer treats 1 Ember case in Manaus.");

  await player.openCard("medevac");
  await player.press(question(page).getByRole("button", { name: "Archivist" }));
  await player.answerCity("manaus", "Manaus");
  await expect(question(other)).toContainText("Medevac the Archivist to Manaus");
  await button(other, "Agree").click();
  await expect(spoken(page)).toContainText("The Sequencer moves the Archivist to Manaus.");

  await player.press(button(page, "End turn"));
  await player.press(button(page, "End turn and draw"));
  await expect(spoken(page)).toContainText("The Sequencer draws Perth and Suva.");
  await expect(spoken(page)).toContainText("Dublin has its first Rime case.");

  await button(other, /^Share Give/).click();
  await button(other, "Take Manaus from the Sequencer").click();
  await expect(waitingLine(page)).toContainText("The Archivist is waiting for your answer");
  await player.press(button(page, "Agree"));
  await expect(other.locator('[data-card="manaus"]')).toBeVisible();
  await endTurn(other);
  await expect(waitingLine(page)).toContainText("Your turn: 4 actions left");
}

async function pressByKeys(page: Page, control: Locator): Promise<void> {
  await tabTo(page, control);
  await page.keyboard.press("Enter");
}

test("a round with an event and a consent can be played by touch on a phone", async ({ server, visit }) => {
  const [ada, bo] = [await visit("Ada", PHONE), await visit("Bo")];
  const { page } = ada;
  await sitDown(server, ada, bo);
  async function press(control: Locator): Promise<void> {
    await expect(control).toBeVisible();
    const { width = 0, height = 0 } = (await control.boundingBox()) ?? {};
    expect(Math.round(Math.min(width, height)), `the size of ${control}`).toBeGreaterThanOrEqual(44);
    await expectNoSidewaysScroll(page);
    await control.tap();
  }
  await playRound(
    page,
    {
      press,
      openCity: (id) => press(city(page, id)),
      answerCity: (id) => press(city(page, id)),
      async openCard(id) {
        await press(button(page, /^Hand \d/));
        await expectAccessible(page);
        await press(page.locator(`[data-card="${id}"]`));
      },
    },
    bo.page,
  );

  const touch = await page.context().newCDPSession(page);
  const fingers = (spread: number) => [
    { x: 195 - spread, y: 400 },
    { x: 195 + spread, y: 400 },
  ];
  const widthOfCity = async () => (await city(page, "manaus").boundingBox())?.width ?? 0;
  const before = await widthOfCity();
  await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: fingers(40) });
  for (const spread of [60, 80, 100]) {
    await touch.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: fingers(spread) });
  }
  await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await expect.poll(widthOfCity, "a pinch zooms the map").toBeGreaterThan(before * 1.5);
});

test("a round with an event and a consent can be played by keyboard alone", async ({ server, visit }) => {
  const [ada, bo] = [await visit("Ada"), await visit("Bo")];
  const { page } = ada;
  await sitDown(server, ada, bo);
  await page.keyboard.press("Alt+m");
  await expect(city(page, "atlanta")).toBeFocused();
  await page.keyboard.press("ArrowDown");
  await expect(city(page, "panama-city")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(button(page, "Drive 1 action")).toBeFocused();
  await page.keyboard.press("Enter");
  await expectPawn(page, 0, "panama-city");
  await expect(city(page, "panama-city")).toBeFocused();
  await page.keyboard.press("Control+z");
  await expectPawn(page, 0, "atlanta");

  async function spell(id: string): Promise<void> {
    await page.keyboard.press("Alt+m");
    await page.keyboard.press("m");
    await expect(city(page, id)).toBeFocused();
    await page.keyboard.press("Enter");
  }
  await playRound(
    page,
    {
      press: (control) => pressByKeys(page, control),
      openCity: spell,
      answerCity: spell,
      openCard: (id) => pressByKeys(page, page.locator(`[data-card="${id}"]`)),
    },
    bo.page,
  );
});

test("a round with an event and a consent can be played through the text view", async ({ server, visit }) => {
  const [ada, bo] = [await visit("Ada"), await visit("Bo")];
  const { page } = ada;
  await sitDown(server, ada, bo);
  await pressByKeys(page, button(page, "Switch to the text view"));
  await expect(page.getByRole("heading", { name: "The Sequencer is in Atlanta" })).toBeVisible();
  await expect(page.getByRole("application")).toHaveCount(0);
  await expect(
    page.getByText(/^Ember\. 2 Ember cases\..* 2 actions away\. Routes to La Paz/).first(),
  ).toBeAttached();

  const fromList = (list: string, action: string) => async (id: string) => {
    await page.getByRole("combobox", { name: list }).selectOption(id);
    await button(page, action).press("Enter");
  };
  await playRound(
    page,
    {
      press: (control) => control.press("Enter"),
      openCity: fromList("City", "Show ways there"),
      answerCity: fromList("Where to?", "Choose"),
      openCard: () => button(page, "Medevac Event").press("Enter"),
    },
    bo.page,
  );
  await expect(page.getByRole("heading", { name: "The Sequencer is in Manaus" })).toBeVisible();
  await photograph(page, "text-view");
  await expectAccessible(page);
});
