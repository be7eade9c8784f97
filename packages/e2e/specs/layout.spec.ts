import { join } from "node:path";
import { longYearCampaign } from "@feverline/stories/long-year/campaign";
import { paperGhostsCampaign } from "@feverline/stories/paper-ghosts/campaign";
import { startCampaign } from "../harness/campaign.ts";
import { longYearIn, paperGhostsIn } from "../harness/late-year.ts";
import { cutOffText, dockPlaces, outOfSight } from "../harness/layout.ts";
import { expectAccessible, expectNoSidewaysScroll } from "../harness/looks.ts";
import { fromScenario } from "../harness/openings.ts";
import { acknowledged, button, city, question, waitingLine, withoutAnimation } from "../harness/table.ts";
import { startGame } from "../harness/tables.ts";
import { expect, PHONE, test } from "../harness/test.ts";

const LAPTOP = { width: 1280, height: 800 };
const UPRIGHT = { width: 390, height: 844 };
const SIDEWAYS = { width: 844, height: 390 };
const LONGEST_NAME = "W".repeat(40);

const DECEMBERS = [
  ...longYearCampaign.editions.map((_, place) => ({
    game: "long-year",
    edition: place + 1,
    make: longYearIn,
  })),
  ...paperGhostsCampaign.editions.map((_, place) => ({
    game: "paper-ghosts",
    edition: place + 1,
    make: paperGhostsIn,
  })),
];

async function sitDown({ visit, server }, game, state, device = {}) {
  const seats = [await visit("Ada", device)];
  for (const name of [LONGEST_NAME, "Cy", "Dominique"]) seats.push(await visit(name));
  const { tableId } = await startCampaign(server, { game, seats, opening: { state } });
  const { page } = seats[0];
  await withoutAnimation(page);
  await page.goto(`/tables/${tableId}`);
  await expect(waitingLine(page)).toContainText("Your turn");
  await page.evaluate(() => document.fonts.ready);
  return page;
}

async function expectInSight(page, selector, count) {
  await expect(page.locator(selector)).toHaveCount(count);
  await expect.poll(() => outOfSight(page.locator(selector)), { message: selector }).toEqual([]);
}

async function look(page, name) {
  const { width } = page.viewportSize();
  const folder = process.env.SCREENSHOTS;
  if (folder) await page.screenshot({ path: join(folder, `${name}-${width}.png`), animations: "disabled" });
  // The table takes a moment to lay itself out for a new size.
  await expect.poll(() => cutOffText(page), { message: `text cut off in ${name} at ${width}` }).toEqual([]);
}

for (const { game, edition, make } of DECEMBERS) {
  test(`December of ${game}, edition ${edition}, fits a laptop and a phone with four full hands`, async ({
    visit,
    server,
  }) => {
    const state = make(12, edition);
    const name = `december-${game}-${edition}`;
    const page = await sitDown({ visit, server }, game, state, { hasTouch: true });
    const [own, ...others] = state.seats.map(({ hand }) => hand.length);
    const actionCount = await page.locator(".action").count();
    const goalCount = await page.locator(".goal").count();
    expect(Math.min(own, ...others)).toBeGreaterThanOrEqual(7);
    expect(actionCount).toBeGreaterThanOrEqual(8);
    expect(goalCount).toBeGreaterThanOrEqual(state.objectives.length);

    for (const size of [LAPTOP, UPRIGHT, SIDEWAYS]) {
      await page.setViewportSize(size);
      await expectInSight(page, ".action", actionCount);
      await expectInSight(page, ".turn-buttons > button", 3);
      await expectInSight(page, ".goal", goalCount);
      await expect(page.locator(".goal .objective-progress").first()).toHaveText(/\d of \d/);
      await expect(page.getByText("Skip", { exact: true })).toBeVisible();
      await expectNoSidewaysScroll(page);
      await look(page, name);
      const targets = await page
        .locator(".action")
        .evaluateAll((all) => all.map((one) => Math.min(one.offsetWidth, one.offsetHeight)));
      expect(Math.min(...targets)).toBeGreaterThanOrEqual(44);

      if (size === LAPTOP) {
        await expectInSight(page, ".seat", 4);
        await expectInSight(page, ".seat .card-chip", others[0] + others[1] + others[2]);
        await expectInSight(page, ".hand-card", own);
        continue;
      }
      expect((await page.locator(".map").boundingBox()).height).toBeGreaterThanOrEqual(size.height / 2);
      await button(page, /^Hand/).tap();
      await expectInSight(page, ".hand-card", own);
      await expect(page.locator(".action").first()).toBeHidden();
      await look(page, `${name}-hand`);
      await button(page, "Team").tap();
      await expect(page.locator(".seat")).toHaveCount(4);
      if (size === UPRIGHT) await expectInSight(page, ".seat", 4);
      await look(page, `${name}-team`);
      await button(page, "Team").tap();
    }
    if (edition === 1) await expectAccessible(page);
  });
}

test("five long objectives fit the strip, and the month, a character and an amendment's rule open from the table", async ({
  visit,
  server,
}) => {
  const state = longYearIn(12, 1);
  const [first] = state.objectives;
  state.objectives.push({ ...first, id: "fifth", title: "Smoke from the chimneys of Antananarivo" });
  const page = await sitDown({ visit, server }, "long-year", state);
  for (const size of [UPRIGHT, SIDEWAYS, LAPTOP]) {
    await page.setViewportSize(size);
    await expectInSight(page, ".goal .objective-progress", 5);
    await look(page, "five-objectives");
    expect((await page.locator(".map").boundingBox()).height).toBeGreaterThanOrEqual(size.height / 2);
  }
  const dialog = page.getByRole("dialog");

  await button(page, /^December/).click();
  await expect(dialog).toContainText(first.text);
  await expect(dialog).toContainText(/amendments in force/);
  await look(page, "month");
  await page.keyboard.press("Escape");

  await page.locator('[data-seat="1"] .seat-head').click();
  await expect(dialog.getByRole("listitem")).toContainText([
    /^Ability/,
    /^Oilskin \w/,
    /^Bad Back \w/,
    /^Tremor \w/,
  ]);
  await look(page, "character");
  await expectAccessible(page);
  await page.keyboard.press("Escape");

  await button(page, /^Muster/).click();
  await question(page)
    .getByRole("button", { name: /Muster$/ })
    .first()
    .click();
  const { title } = state.campaign.amendments.find(({ id }) => id === "volunteers");
  await expect(dialog.getByRole("heading", { level: 2 })).toContainText(title);
});

test("on a phone no button moves as a turn is played, and one with no room to name its card asks first", async ({
  visit,
  server,
}) => {
  const state = paperGhostsIn(12, 1);
  state.safehouses = state.safehouses.filter((place) => place !== state.seats[0].city);
  const page = await sitDown({ visit, server }, "paper-ghosts", state, PHONE);
  const places = await dockPlaces(page);
  const neutralize = button(page, /^Neutralize/);
  for (const left of ["3 actions", "2 actions"]) {
    await neutralize.tap();
    await expect(waitingLine(page)).toContainText(left);
    expect(await dockPlaces(page)).toEqual(places);
  }
  await neutralize.tap({ force: true });
  await expect(page.getByRole("alert").filter({ hasText: "Washington has no agent." })).toBeVisible();

  await button(page, /^Safehouse/).tap();
  await expect(question(page)).toContainText("Washington");
  await expect(waitingLine(page)).toContainText("2 actions");
  await look(page, "question");
  await question(page).locator('[data-variant="primary"]').tap();
  await expect(waitingLine(page)).toContainText("1 action");
  expect(await dockPlaces(page)).toEqual(places);
});

test("an open event card hides neither a city nor a teammate's request, and a shown card is marked", async ({
  visit,
  server,
}) => {
  const [ada, bo] = [await visit("Ada"), await visit("Bo")];
  await startGame(server, {
    seats: [ada, bo],
    opening: fromScenario({
      hands: "private",
      seats: [
        { character: "warden", city: "atlanta", hand: ["atlanta"] },
        { character: "sequencer", city: "atlanta", hand: ["prefab-lab", "lisbon"] },
      ],
    }),
  });
  const { page } = bo;
  const lisbon = page.locator('[data-card="lisbon"]');
  await expect(lisbon).not.toHaveAccessibleName(/seen/);
  await lisbon.click();
  await button(page, "Show card to team").click();
  await expect(lisbon).toHaveAccessibleName(/The team has seen this card/);
  await acknowledged(page);

  await page.locator('[data-card="prefab-lab"]').click();
  await button(ada.page, /^Share/).click();
  await button(ada.page, /^Give Atlanta/).click();
  await expect(question(page)).toHaveCount(2);
  await expectInSight(page, ".ask button", await page.locator(".ask button").count());
  await expect(question(page).first()).toContainText("Will you take Atlanta from them?");
  await look(page, "request");

  const sydney = city(page, "sydney").locator(".marker");
  const isCovered = async () =>
    (await sydney.boundingBox()).y > (await question(page).first().boundingBox()).y - 20;
  expect(await isCovered()).toBe(true);
  await page.mouse.move(330, 600);
  await page.mouse.down();
  await page.mouse.move(330, 250, { steps: 4 });
  await page.mouse.up();
  expect(await isCovered()).toBe(false);

  await page.keyboard.press("Escape");
  await page.setViewportSize(UPRIGHT);
  await city(page, "cape-town").focus();
  const foot = async () =>
    (await question(page).boundingBox()).y -
    (await city(page, "cape-town").locator(".marker").boundingBox()).y;
  await expect.poll(foot).toBeGreaterThan(30);
  await look(page, "request");
});
