import { paperGhostsStage } from "@feverline/rules/paper-ghosts/scenario";
import { paperGhostsCampaign } from "@feverline/stories/paper-ghosts/campaign";
import type { Locator, Page } from "@playwright/test";
import { expectOnStage, pick, stage, startCampaign } from "../harness/campaign.ts";
import { photograph } from "../harness/looks.ts";
import { fromScenario } from "../harness/openings.ts";
import { people, rehearse } from "../harness/rehearsal.ts";
import {
  acknowledged,
  button,
  city,
  confirmation,
  goAhead,
  question,
  spoken,
  waitingLine,
} from "../harness/table.ts";
import { startGame } from "../harness/tables.ts";
import { expect, PHONE, test } from "../harness/test.ts";

const MOVING = { reducedMotion: "no-preference" } as const;
const GAP_MS = 200;

/** Two presses on one spot, whatever is there by the second. It gives the spot. */
async function pressTwice(control: Locator) {
  const page = control.page();
  await control.click({ trial: true });
  const box = await control.boundingBox();
  const spot = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  const hasTouch = await page.evaluate(() => navigator.maxTouchPoints > 0);
  const press = () => (hasTouch ? page.touchscreen.tap(spot.x, spot.y) : page.mouse.click(spot.x, spot.y));
  await Promise.all([press(), new Promise((resolve) => setTimeout(resolve, GAP_MS)).then(press)]);
  await expect(page.locator(".press-shield")).toHaveCount(0);
  return spot;
}

/** Follows what the server has committed at a table. */
function witness({ api }, tableId: string) {
  const events = async () =>
    (await api("getLog", { tableId, from: 0 })).entries.flatMap((entry) => entry.events);
  return {
    count: async (type: string) => (await events()).filter((event) => event.type === type).length,

    /** A double press leaves the question up, with its button elsewhere, and changes nothing. */
    async expectAsked(control: Locator, words: string | RegExp) {
      const page = control.page();
      const before = await events();
      const { x, y } = await pressTwice(control);
      await expect(confirmation(page)).toContainText(words);
      const box = await goAhead(page).boundingBox();
      expect(x < box.x || x > box.x + box.width || y < box.y || y > box.y + box.height).toBe(true);
      await acknowledged(page);
      expect(await events()).toEqual(before);
    },
  };
}

async function openCard(page: Page, card: string) {
  if (!(await page.locator(`[data-card="${card}"]`).isVisible())) await button(page, /^Hand/).click();
  await page.locator(`[data-card="${card}"]`).click();
}

function cancel(page: Page) {
  return button(page, "Cancel").last().click();
}

test("a double tap plays no event, passes no private card and ends no game unread", async ({
  server,
  visit,
}) => {
  const [ada, bo] = [await visit("Ada", { ...PHONE, ...MOVING }), await visit("Bo", MOVING)];
  const { id } = await startGame(server, {
    seats: [bo, ada],
    opening: fromScenario({
      hands: "private",
      seats: [{ hand: ["atlanta", "early-warning"] }, { hand: ["prefab-lab", "ring-vaccination"] }],
      cases: { kyiv: { rime: 2 } },
      infectionDeck: ["suva", "perth"],
      infectionDiscard: ["kyiv", "cebu"],
      playerDeck: ["dakar"],
    }),
  });
  const { expectAsked, count } = witness(ada, id);

  await openCard(ada.page, "prefab-lab");
  await expectAsked(city(ada.page, "halifax"), "out of turn");
  await photograph(ada.page, "slip-prefab-lab");
  await cancel(ada.page);
  await cancel(ada.page);
  await openCard(ada.page, "ring-vaccination");
  await expectAsked(question(ada.page).getByRole("button", { name: /^Kyiv.*2 Rime/ }), "out of turn");
  await pressTwice(goAhead(ada.page));
  await expect(spoken(bo.page)).toContainText("The infection card of Kyiv leaves the game.");
  expect(await count("event-played")).toBe(1);

  await openCard(bo.page, "early-warning");
  await expectAsked(button(bo.page, /^Play Early/), "shows something hidden");
  await cancel(bo.page);
  await cancel(bo.page);
  await expectAsked(button(bo.page, /^Share/), "private hands");
  await goAhead(bo.page).click();
  await pressTwice(button(ada.page, "Agree"));
  await expect(confirmation(ada.page)).toBeHidden();
  await button(bo.page, "Undo").click({ force: true });
  await expect(bo.page.getByRole("alert")).toContainText("A card has passed from a private hand");

  await expectAsked(button(bo.page, "End turn"), /too few cards.*This loses the game/);
  await photograph(bo.page, "slip-last-card");
  await button(ada.page, "Table menu").click();
  await expectAsked(button(ada.page, "Concede"), "This loses the game");
});

test("a double tap ends one turn, discards one card and passes one window", async ({ server, visit }) => {
  const ada = await visit("Ada", { ...PHONE, ...MOVING });
  const { page } = ada;
  const hand = ["kyiv", "naples", "lisbon", "dublin", "irkutsk", "yakutsk", "medevac"];
  const { id } = await startGame(server, {
    seats: [ada, ada],
    options: { windowSeconds: 60 },
    opening: fromScenario({
      windows: "manual",
      actionsLeft: 0,
      seats: [{ hand }, {}],
      infectionDeck: ["suva", "perth", "busan"],
      playerDeck: ["dakar", "accra", "cebu", "darwin"],
    }),
  });
  const { expectAsked, count } = witness(ada, id);

  await pressTwice(button(page, "End turn"));
  for (const [discarded, card] of ["Kyiv", "Naples"].entries()) {
    await pressTwice(question(page).getByRole("button", { name: new RegExp(`^${card}`) }));
    expect(await count("cards-discarded")).toBe(discarded);
    await pressTwice(button(page, `Discard ${card}`));
    await acknowledged(page);
  }
  await expect(waitingLine(page)).toContainText("Before the cities are drawn");

  await button(page, "Play Medevac").click();
  await expect(waitingLine(page)).toContainText(/Held by .*Ada/);
  await photograph(page, "window-held");
  await cancel(page);
  await expect(page.getByRole("timer")).toBeVisible();

  await pressTwice(button(page, "Continue"));
  await acknowledged(page);
  await expect(waitingLine(page)).toContainText("Before the next city is drawn");
  await pressTwice(button(page, "Continue"));
  await expectAsked(button(page, "End turn"), "You still have 4 actions");
  expect([await count("actions-ended"), await count("cards-discarded")]).toEqual([1, 2]);
});

test("a double tap takes no gamble and holds no summit unread, whichever way the phone is held", async ({
  server,
  visit,
}) => {
  const ada = await visit("Ada", { ...PHONE, ...MOVING });
  const { page } = ada;
  const state = paperGhostsStage.load({
    game: "paper-ghosts",
    seats: [{ city: "lima", hand: ["london", "lisbon", "gander"] }, {}],
    safehouses: ["lima"],
    teams: [{ affiliation: "neutral", city: "cairo" }],
    objectives: [{ id: "who", candidates: ["cairo", "tunis", "lagos", "conakry"], hidden: "lagos" }],
  });
  state.modules = ["summits"];
  const task = { kind: "convene", needed: 1, done: 0, cities: ["cairo"] };
  state.objectives.push({ ...state.objectives[0], id: "talks", title: "Talks", candidates: [], task });
  const { id } = await startGame(server, { game: "paper-ghosts", seats: [ada, ada], opening: { state } });
  const { expectAsked } = witness(ada, id);

  await expectAsked(button(page, /^Convene/), "Lima does not count");
  await cancel(page);
  for (const size of [PHONE.viewport, { width: 844, height: 390 }]) {
    await page.setViewportSize(size);
    await expectAsked(button(page, /^Acquire/), "your teams cover 1 of the 4");
    await photograph(page, `slip-gamble-${size.width}`);
    await cancel(page);
  }
});

test("a double tap skips no story card, makes one choice, and closes no books unread", async ({
  server,
  visit,
}) => {
  const ada = await visit("Ada", { ...PHONE, ...MOVING });
  const { page } = ada;
  const { engine } = paperGhostsCampaign;
  const runners = people(2).map(() => people(1)[0]);
  const options = { record: paperGhostsCampaign.start({}, 1) };
  const { state } = engine.setup({ seed: "slips", runners, options });
  const open = async (opening) => {
    const { tableId } = await startCampaign(server, { game: "paper-ghosts", seats: [ada, ada], opening });
    await page.goto(`/tables/${tableId}`);
    return witness(ada, tableId);
  };
  const onward = stage(page).locator('button[data-variant="primary"]');

  const opening = await open({ state });
  const twin = structuredClone(state);
  while (twin.prompt.kind === "story") {
    await expectOnStage(page, twin.prompt.card.title);
    await pressTwice(onward);
    engine.advance(twin, 0, { do: "ready", prompt: twin.prompt.id });
  }
  await pick(page, "auditor");
  await pressTwice(onward);
  await expectOnStage(page, /A new alias/);
  expect(await opening.count("decided")).toBe(1);

  rehearse(engine, twin, ({ prompt }) => prompt?.topic === "budget");
  const closing = await open({ state: twin });
  await stage(page).getByText("Nothing more", { exact: true }).click();
  await closing.expectAsked(onward, "will be lost");
});
