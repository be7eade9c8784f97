import { firstEditionAmendments } from "@feverline/rules/long-year/amendments/all";
import { longYearCampaign } from "@feverline/stories/long-year/campaign";
import { expectOnStage, readOn, stage, startCampaign } from "../harness/campaign.ts";
import { inspect } from "../harness/looks.ts";
import { deal, people, rehearse, rehearseYear } from "../harness/rehearsal.ts";
import {
  acknowledged,
  answerPrompt,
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
import { expect, PHONE, test } from "../harness/test.ts";

const { engine } = longYearCampaign;
const game = "long-year";

/** The first turn of a record's game, with seat 0 to play and nobody asking for pauses. */
function firstTurn(record, runners) {
  const { state } = engine.setup({ seed: "a later month", runners, options: { record } });
  rehearse(engine, state, ({ turn, prompt }) => turn > 0 && !prompt);
  for (const player of state.players) player.windows = "never";
  return Object.assign(state, { active: 0 });
}

const ALONE = people(2).map(() => people(1)[0]);

test("every amendment's action can be taken by its own control, and is told in words", async ({
  visit,
  server,
}) => {
  const record = longYearCampaign.start({}, 1);
  record.campaign.amendments = firstEditionAmendments.map(({ id }) => ({
    id,
    letter: "A",
    title: id,
    text: id,
    inForce: true,
  }));
  const state = firstTurn(record, ALONE);
  for (const piece of [
    "flock",
    "rumour",
    "stranded",
    "depot",
    "vigil",
    "ice",
    "beacon",
    "volunteers",
    "crowd",
  ])
    state.pieces[piece] = ["atlanta"];
  Object.assign(state, {
    actionsLeft: 20,
    cases: { atlanta: { ember: 2 } },
    panic: { atlanta: 1 },
    standingEvents: { kyiv: "spare-hour" },
  });
  state.pieces.clinic = [];
  state.pieces.mast = ["atlanta"];
  state.cures.ember = "cured";
  deal(state, 0, ["atlanta", "halifax", "panama-city", "naples", "kyiv"]);

  const ada = await visit("Ada");
  const { page } = ada;
  const { tableId } = await startCampaign(server, { game, seats: [ada, ada], opening: { state } });
  await withoutAnimation(page);
  await page.goto(`/tables/${tableId}`);
  await expect(city(page, "atlanta")).toHaveAccessibleName(/Rumour: refuses treatment/);
  await expect(city(page, "muscat")).toHaveAccessibleName(/The route to Colombo is closed/);

  async function act(label, answers, told, { isFinal = false } = {}) {
    await button(page, new RegExp(`^${label}`)).click();
    for (const answer of answers) await question(page).getByRole("button", { name: answer }).click();
    if (isFinal) await goAhead(page).click();
    await expect(spoken(page)).toContainText(told);
    await acknowledged(page);
  }
  await act("Answer rumour", [], "lays the rumour in Atlanta to rest");
  await act("Net flock", [], "nets the flock in Atlanta");
  await act("Join vigil", [], "the vigil ends");
  await act("Light stoves", [], "the ice gives way");
  await act("Screen crowd", [], "screens the crowd in Atlanta");
  await act("Take aboard", [], "brings the evacuees to shelter");
  await act("Muster", ["Muster volunteers to Atlanta"], "volunteers clears 1 Ember case");
  await act("Load doses", [], "packs a box of doses");
  await act("Deliver doses", [], "delivers the doses");
  await act("Light beacon", [], "lights the beacon in Atlanta");
  await act("Rebuild", ["Halifax"], "Panic in Atlanta falls to 0");
  await act("Build clinic", [/^Build clinic/], "A clinic opens in Atlanta");
  await act("Radio call", ["Naples"], "Naples", { isFinal: true });
  await act("Call favour", [], "The team has 3 left");
  await page.locator('[data-card="kyiv"]').click();
  await button(page, "Play Spare Hour").click();
  await expect(spoken(page)).toContainText("plays Kyiv as Spare Hour");
  await city(page, "singapore").click();
  await page.getByRole("button", { name: /then ferry/ }).click();
  await expectPawn(page, 0, "singapore");
});

test("a scar is picked by keyboard while a spectator looks on, and the table goes on without whoever has left", async ({
  visit,
  server,
}) => {
  const state = firstTurn(longYearCampaign.start({}, 1), people(2));
  state.seats[1].city = "halifax";
  state.cases = { atlanta: { ember: 3 } };
  state.infectionDiscard = state.infectionDiscard.filter((card) => card !== "atlanta");
  state.infectionDeck = ["atlanta", ...state.infectionDeck.filter((card) => card !== "atlanta")];
  const cities = state.playerDeck.filter((card) => card !== "epidemic");
  state.playerDeck = [cities[0], cities[1], cities[2], "epidemic", ...cities.slice(3)];
  state.piles = [];

  const [ada, bo, cy] = [await visit("Ada"), await visit("Bo", PHONE), await visit()];
  const { tableId } = await startCampaign(server, { game, seats: [ada, bo], opening: { state } });
  await ada.api("updateTable", { tableId, options: { listed: true } });
  await withoutAnimation(bo.page);
  await Promise.all([ada, bo, cy].map(({ page }) => page.goto(`/tables/${tableId}`)));
  await expect(cy.page.getByRole("heading", { name: "Spoilers ahead" })).toBeVisible();
  await cy.page.getByLabel("Your name").fill("Cy");
  await button(cy.page, "Show me anyway").click();

  await endTurn(ada.page);
  await expectOnStage(cy.page, /^A scar for/);
  await expect(stage(cy.page).getByRole("radio").first()).toBeDisabled();
  await expect(stage(cy.page)).toContainText(/Waiting for .Ada. to choose/);
  await expectOnStage(ada.page, /^A scar for/);
  for (const key of ["Tab", "ArrowDown", "Tab"]) await ada.page.keyboard.press(key);
  await expect(button(ada.page, "Take this scar")).toBeFocused();
  await ada.page.keyboard.press("Enter");
  await expect(cy.page.getByRole("button", { name: /Bad Back.*Scarred/ })).toBeVisible();
  await expect(city(cy.page, "atlanta")).toHaveAccessibleName(/Panic 1/);
  await cy.page.close();

  await expect(waitingLine(bo.page)).toContainText("Your turn");
  await endTurn(bo.page);
  while (!(await stage(bo.page).isVisible())) await answerPrompt(bo.page);
  await button(ada.page, "Read on").click();
  await button(ada.page, "Go on without someone").click();
  await ada.page.getByRole("menuitem").click();
  await expect(stage(ada.page).getByRole("alert")).toBeVisible();

  await bo.page.close();
  await expect(async () => {
    await button(ada.page, "Go on without someone").click();
    await ada.page.getByRole("menuitem").click();
    await expect(stage(ada.page)).toContainText("File 1", { timeout: 5000 });
  }).toPass();
  await expect(stage(ada.page).getByRole("list", { name: "Who has answered" })).toContainText("Bo away");
  await button(ada.page, "Read on").click();
  await expect(button(ada.page, /New event$/)).toBeVisible();
});

test("the year ends with a score and an epilogue, and its home keeps the whole of it", async ({
  visit,
  server,
}) => {
  const records = rehearseYear(longYearCampaign, "a whole year");
  const [record, last] = records.slice(-2);
  const { state } = engine.setup({
    seed: `a whole year/${records.length - 1}`,
    runners: people(2),
    options: { record },
    undo: false,
  });
  rehearse(engine, state, ({ prompt }) => prompt?.card?.kind === "epilogue");
  state.players = state.players.map((player) => ({ ...player, person: 0, host: true }));

  const ada = await visit("Ada", PHONE);
  const { page } = ada;
  const { campaignId, tableId } = await startCampaign(server, {
    game,
    seats: [ada, ada],
    record,
    opening: { state },
  });
  await page.goto(`/tables/${tableId}`);
  const total = page.getByRole("row", { name: /Total/ });
  await expect(total).toContainText(String(last.campaign.ending.score));
  await inspect(page, "campaign-epilogue");
  for (const { kind, title } of last.journal) if (kind === "epilogue") await readOn([page], title);
  await page.getByRole("link", { name: "See the whole year" }).tap();

  await expect(page.getByRole("heading", { name: /The year is over/ })).toBeVisible();
  await expect(page).toHaveURL(`/campaigns/${campaignId}`);
  const replay = page.getByRole("link", { name: /^Replay December/ });
  await expect(page.getByRole("heading", { name: "Characters" })).toBeVisible();
  await expect(page.getByText("Some maps or turning points are missing")).toBeVisible();
  await page.getByRole("link", { name: "Read the epilogue" }).tap();
  await expect(page.locator("#epilogue > h2")).toBeInViewport();
  const landmarks = {
    Chronicle: total,
    World: page.getByRole("list", { name: "Marks on the world" }),
    Rulebook: page.getByRole("heading", { name: "Two tries at each month" }),
    People: page.getByRole("textbox", { name: "Link to play" }),
  };
  for (const [name, landmark] of Object.entries(landmarks)) {
    await page.getByRole("navigation", { name: "This campaign" }).getByRole("link", { name }).tap();
    await expect(landmark).toBeVisible();
    // The others are inspected by the chronicle's, the rulebook's and the lobby's own tests.
    if (name === "World") await inspect(page, `campaign-${name.toLowerCase()}`);
  }

  await page.goto(`/campaigns/${campaignId}/calendar`);
  await replay.tap();
  await expect(page.getByRole("region", { name: "Playback" })).toBeVisible();
  await expect(total).toBeVisible();
});
