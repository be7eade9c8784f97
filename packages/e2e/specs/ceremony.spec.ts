import { longYearCampaign } from "@feverline/stories/long-year/campaign";
import { Group as YearGroup } from "@feverline/stories/long-year/testing/group";
import { paperGhostsCampaign } from "@feverline/stories/paper-ghosts/campaign";
import { Group as GhostGroup } from "@feverline/stories/paper-ghosts/testing/group";
import { expectOnStage, playMoves, stage, startCampaign } from "../harness/campaign.ts";
import { inspect } from "../harness/looks.ts";
import { people, rehearse } from "../harness/rehearsal.ts";
import { button, city } from "../harness/table.ts";
import { expect, PHONE, test } from "../harness/test.ts";

const TELEVISION = { viewport: { width: 1280, height: 720 } };

function setUp({ engine }, record) {
  return engine.setup({ seed: "ceremony", runners: people(2), options: { record } }).state;
}

async function expectDrawn(picture) {
  await expect.poll(() => picture.evaluate((image) => image.naturalWidth)).toBeGreaterThan(0);
}

test("a briefing shows its month and its speaker, and a new rule its diagram, here and across the room", async ({
  visit,
  server,
}) => {
  const { engine } = longYearCampaign;
  const { record } = new YearGroup({}, 2).reach(6);
  const state = setUp(longYearCampaign, record);
  rehearse(engine, state, ({ prompt }) => prompt?.card?.kind === "amendment");
  const ahead = structuredClone(state);
  const moves = rehearse(engine, ahead, ({ prompt }) => prompt?.card?.kind === "briefing");
  const seats = [await visit("Ada", PHONE), await visit("Bo", TELEVISION)];
  const { tableId } = await startCampaign(server, { game: "long-year", seats, record, opening: { state } });
  const [{ page: phone }, { page: screen }] = seats;
  for (const page of [phone, screen]) {
    await page.goto(page === phone ? `/tables/${tableId}` : `/tables/${tableId}?view=screen`);
    await expectOnStage(page, "The monsoon");
    await expectDrawn(stage(page).getByRole("img", { name: /rivers open/ }));
  }
  await inspect(phone, "diagram");

  await playMoves(server, { id: tableId, game: "long-year" }, seats, moves);
  for (const page of [phone, screen]) {
    await expectOnStage(page, "June: the rains");
    await expectDrawn(stage(page).getByRole("img", { name: /floodwater/ }));
    await expect(stage(page).getByRole("img", { name: /^A portrait of the/ })).toBeVisible();
  }
  await inspect(screen, "reading-mode");

  const speech = stage(screen).getByText(/Six towns on their roofs/);
  const sizePx = () => speech.evaluate((words) => Number.parseFloat(getComputedStyle(words).fontSize));
  expect(await sizePx()).toBeGreaterThanOrEqual(720 / 28);
  await button(screen, "Reading mode").click();
  await expect.poll(sizePx).toBeLessThan(20);
});

test("in reading mode a long card is cut into pages, which turn by themselves and by hand", async ({
  visit,
  server,
}) => {
  const state = setUp(paperGhostsCampaign, paperGhostsCampaign.start({}, 2));
  rehearse(paperGhostsCampaign.engine, state, ({ prompt }) => prompt?.kind === "story");
  const filler = "This is a paragraph of an uncommonly long card, which nobody is there to scroll.";
  state.prompt.card.text = ["First words.", ...Array(12).fill(filler), "Last words."].join("\n\n");
  const seats = [await visit("Ada", TELEVISION), await visit("Bo")];
  const { tableId } = await startCampaign(server, { game: "paper-ghosts", seats, opening: { state } });
  const [{ page }] = seats;
  await page.clock.install();
  await page.goto(`/tables/${tableId}?view=screen`);

  const folio = stage(page).getByText(/^Page \d of [3-9]$/);
  const before = await folio.innerText();
  await page.clock.fastForward("01:30");
  await expect(folio).not.toHaveText(before);

  do await button(page, "Next page").click();
  while (!(await folio.innerText()).startsWith("Page 1 "));
  await expect(stage(page).getByText("First words.")).toBeInViewport();
  await expect(stage(page).getByText("Last words.")).not.toBeInViewport();
  await button(page, "Previous page").click();
  await expect(stage(page).getByText("Last words.")).toBeInViewport({ ratio: 0.99 });
  await inspect(page, "reading-pages");
});

test("a first edition's mark says when it was made and how, at the table and at home", async ({
  visit,
  server,
}) => {
  const { engine } = longYearCampaign;
  const state = setUp(longYearCampaign, longYearCampaign.start({}, 1));
  rehearse(engine, state, ({ turn, prompt }) => turn > 0 && !prompt);
  for (const player of state.players) player.windows = "never";
  const ahead = structuredClone(state);
  const seats = [await visit("Ada"), await visit("Bo")];
  const moves = rehearse(engine, ahead);
  const { tableId, campaignId } = await startCampaign(server, {
    game: "long-year",
    seats,
    opening: { state },
  });
  await playMoves(server, { id: tableId, game: "long-year" }, seats, moves);
  const [marked] = Object.keys(ahead.panic);
  const origin =
    /January, turn \d+: An outbreak raised its panic to \d\. .+ (was there|were there|were on duty)\./;
  const [{ page }] = seats;

  await page.goto(`/campaigns/${campaignId}/map`);
  await expect(page.getByRole("list", { name: /marks/i }).getByText(origin).first()).toBeVisible();
  await expect(page.locator(".map-wound").first()).toHaveAttribute("d", /^M/);
  await city(page, marked).focus();
  await page.keyboard.press("Enter");
  await expect(page.locator(".campaign-map-note")).toContainText(origin);
  await inspect(page, "wounds-at-home");

  await page.goto(`/tables/${tableId}`);
  await page.getByRole("dialog").press("Escape");
  await city(page, marked).hover();
  await expect(page.locator(".city-tip")).toContainText(origin);
  await city(page, marked).click();
  await expect(page.locator(".city-card")).toContainText(origin);
});

test("the table's map shows its month, and a token's sign can be told from its tag in a line of any tone", async ({
  visit,
  server,
}) => {
  const { record } = new GhostGroup({}, 1).reach(8);
  const state = setUp(paperGhostsCampaign, record);
  const moves = rehearse(paperGhostsCampaign.engine, structuredClone(state), ({ turn }) => turn > 0);
  const seats = [await visit("Ada"), await visit("Bo")];
  const { tableId } = await startCampaign(server, {
    game: "paper-ghosts",
    seats,
    record,
    opening: { state },
  });
  await playMoves(server, { id: tableId, game: "paper-ghosts" }, seats, moves);
  const [{ page }] = seats;
  await page.goto(`/tables/${tableId}`);
  await expect(page.locator(".map-season")).toContainText("AugustSummer in the north, winter in the south");
  const [tag, sign] = await page
    .locator('.dispatch-mark .token-tag[data-tone="danger"]')
    .first()
    .evaluate(({ children: [square, icon] }) => [
      getComputedStyle(square).fill,
      getComputedStyle(icon).color,
    ]);
  expect(sign).not.toBe(tag);
  await inspect(page, "season");
});
