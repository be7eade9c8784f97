import { diggingSites } from "@feverline/rules/paper-ghosts/amendments/the-wall";
import { world1961 as board } from "@feverline/rules/paper-ghosts/map";
import { Inquirers } from "@feverline/stories/paper-ghosts/testing/inquirers";
import { expectOnStage, pick, stage, startCampaign } from "../harness/campaign.ts";
import { HOSTILE_CHAT, HOSTILE_NAMES } from "../harness/hostile-text.ts";
import { tabTo } from "../harness/keyboard.ts";
import { inspect, photograph } from "../harness/looks.ts";
import { acknowledged, button, city, goAhead, question, spoken, withoutAnimation } from "../harness/table.ts";
import { expect, PHONE, test } from "../harness/test.ts";

const game = "paper-ghosts";

/** A group that has met every objective, sitting down to this month. */
function groupIn(month, finale = "audit") {
  const group = new Inquirers(["ledyard", "gusev"]);
  group.preferred = [finale];
  return group.playUntil(month, () => true).sit();
}

function untilCard(group, id) {
  while (group.goOn("story").prompt.card.id !== id) group.choose(group.prompt.options[0].id);
  return group;
}

const siteOf = ({ tokens }, kind) => tokens.find((token) => token.kind === kind).city;

/** Puts seat 0 on turn in a city, with the cards for anything that is paid for there. */
function standIn(state, place) {
  const alike = (key) => board.ids.filter((id) => board.byId.get(id)[key] === board.byId.get(place)[key]);
  const hand = [...new Set([...alike("affiliation").slice(0, 4), ...alike("region").slice(0, 3)])];
  const others = (card) => !hand.includes(card);
  state.playerDeck = state.playerDeck.filter(others);
  for (const seat of state.seats) seat.hand = seat.hand.filter(others);
  for (const player of state.players) player.windows = "never";
  Object.assign(state.seats[0], { city: place, hand });
  Object.assign(state, { active: 0, actionsLeft: 4 });
}

async function sitDown(server, visitor, { record, state }, others = []) {
  const started = await startCampaign(server, {
    game,
    seats: [visitor, visitor],
    record,
    opening: { state },
  });
  const { invitations } = await visitor.api("getCampaign", { campaignId: started.campaignId });
  for (const other of others) await other.api("acceptInvitation", { token: invitations.play });
  await withoutAnimation(visitor.page);
  await visitor.page.goto(`/tables/${started.tableId}`);
  return started;
}

async function expectTold(page, told) {
  await expect(spoken(page)).toContainText(told);
  await acknowledged(page);
}

async function turnToGhosts(page) {
  await page.locator('[data-panel="casebook"]').click();
  await page.getByRole("dialog").getByText("Ghosts", { exact: true }).click();
}

/** Takes the cards that are offered first. */
const pay = (page) => question(page).locator('button[data-variant="primary"]').click();

test("the casebook's marks and notes are shared and stay text, and are at hand for the accusation", async ({
  visit,
  server,
}) => {
  const [ada, bo] = [await visit("Ada"), await visit(HOSTILE_NAMES.markup, PHONE)];
  const { campaignId } = await sitDown(
    server,
    ada,
    untilCard(
      groupIn(9)
        .awaitCable()
        .endWith(() => true),
      "accuse-washington",
    ),
    [bo],
  );
  await button(ada.page, "Open the casebook").click();
  await bo.page.goto(`/campaigns/${campaignId}/casebook`);
  const folder = ({ page }, name) => page.locator(".casebook-suspect").filter({ hasText: name });

  for (const text of [HOSTILE_CHAT[0], "m".repeat(500)]) {
    await folder(bo, "Mr Tolliver").getByRole("textbox").fill(text);
    await button(bo.page, "Add the note on Mr Tolliver").tap();
    await expect(folder(ada, "Mr Tolliver").getByRole("list")).toContainText(
      `${text} ${HOSTILE_NAMES.markup}`,
    );
    await expect(folder(bo, "Mr Tolliver").getByRole("textbox")).toHaveValue("");
  }
  await folder(bo, "Mr Tolliver").getByText("Cleared").tap();
  await folder(ada, "Mrs Ledyard").getByRole("radio", { name: "Undecided" }).press("ArrowRight");
  await expect(folder(bo, "Mrs Ledyard").getByRole("radio", { name: "Suspected" })).toBeChecked();
  await inspect(bo.page, "casebook-home");
  await folder(ada, "Mr Tolliver")
    .getByRole("button", { name: /^Remove/ })
    .last()
    .click();
  await button(ada.page, "Remove").click();
  await expect(folder(bo, "Mr Tolliver").getByRole("listitem")).toHaveCount(1);
  await inspect(ada.page, "casebook-table");

  await ada.page.keyboard.press("Escape");
  await expect(stage(ada.page).getByRole("radio", { name: /Mrs Ledyard.*You suspect/ })).toBeAttached();
  await pick(ada.page, "ledyard");
  await inspect(ada.page, "accusation");
  await button(ada.page, "Choose").click();
  await expectTold(ada.page, "Mrs Ledyard");
});

test("a campaign begins at the difficulty chosen, and an alias can be given up", async ({
  visit,
  server,
}) => {
  const ada = await visit("Ada");
  const { page } = ada;
  await page.goto("/campaigns/new/paper-ghosts");
  await page.getByText("Severe", { exact: true }).click();
  await button(page, "Begin the campaign").click();
  await expect(page.locator(".campaign-next")).toContainText("Severe");

  const september = groupIn(9);
  september.preferred = ["turn"];
  await sitDown(server, ada, september.goOn("give-up-alias"));
  await pick(page, september.prompt.options[0].id);
  await photograph(page, "give-up-alias");
  await button(page, "Give up this alias").click();
  await expectTold(page, "is given up");
});

for (const [device, options] of [
  ["a desktop", {}],
  ["a phone", PHONE],
] as const) {
  // Both are photographed at every width, so once is enough.
  const look = (page, name) => (options === PHONE ? inspect(page, name) : undefined);

  test(`on ${device}, a cable brings the wall, a tunnel is dug and a ghost is run`, async ({
    visit,
    server,
  }) => {
    const ada = await visit("Ada", options);
    const { page } = ada;
    const august = groupIn(8).awaitCable();
    standIn(august.state, diggingSites(board, "east-berlin")[0]);
    await sitDown(server, ada, august);
    await expectOnStage(page, /^Cable/);
    await look(page, "cable");
    await expect(async () => {
      await stage(page).locator('button[data-variant="primary"]').click({ timeout: 2000 });
      await expect(stage(page)).toBeHidden({ timeout: 2000 });
    }).toPass();
    await expect(city(page, "east-berlin")).toHaveAccessibleName(/Checkpoint/);
    await button(page, /^Dig/).click();
    const berlin = question(page).getByRole("button", { name: /^East Berlin/ });
    if (await question(page).getByText("Under which checkpoint?").isVisible()) await berlin.click();
    await pay(page);
    await goAhead(page).click();
    await expectTold(page, "digs a tunnel");
    await expect(city(page, "east-berlin")).toHaveAccessibleName(/Tunnel to/);
    if (options === PHONE) await photograph(page, "tunnel");

    const july = groupIn(7).goOn();
    standIn(july.state, siteOf(july.state, "informant"));
    await sitDown(server, ada, july);
    await button(page, /^Call on/).click();
    await look(page, "call-on");
    await question(page).getByRole("button", { name: /^Run/ }).click();
    await pay(page);
    await goAhead(page).click();
    await expectTold(page, "takes over");
    await button(page, /^Mislead/).click();
    await question(page).locator(".option").first().click();
    await expectTold(page, "The Inspector arrives in");
    await turnToGhosts(page);
    await expect(page.getByRole("dialog")).toContainText("You run");
  });

  test(`on ${device}, PIN is written and sent, and both finales are played`, async ({ visit, server }) => {
    const ada = await visit("Ada", options);
    const { page } = ada;
    await sitDown(server, ada, groupIn(10).goOn("pin"));
    await page.getByLabel("Her real name").fill(HOSTILE_NAMES.markup);
    await look(page, "pin-writing");
    await button(page, "This is her").click();
    await expectTold(page, HOSTILE_NAMES.markup);
    await turnToGhosts(page);
    await expect(page.getByRole("dialog").getByRole("heading", { name: HOSTILE_NAMES.markup })).toBeVisible();
    await look(page, "informants");

    const audit = groupIn(12).goOn();
    const exhibit = siteOf(audit.state, "exhibit");
    const [road] = board.byId
      .get(exhibit)
      .neighbours.filter((next) => !audit.state.safehouses.includes(next));
    standIn(audit.state, exhibit);
    audit.state.tokens.push({ kind: "exhibit", city: exhibit });
    audit.state.surveillance[road] = 1;
    await sitDown(server, ada, audit);
    await button(page, /^Carry/).click();
    if (options === PHONE) await photograph(page, "carry");
    await question(page)
      .getByRole("button", { name: new RegExp(`^${board.byId.get(road).name}.*searched`) })
      .click();
    await goAhead(page).click();
    await expectTold(page, "is searched in");

    const farewell = groupIn(12, "farewell").goOn();
    const [first] = farewell.state.objectives.find(({ task }) => task?.kind === "see-off").task.cities;
    standIn(farewell.state, first);
    farewell.state.safehouses.push(first);
    const { campaignId } = await sitDown(server, ada, farewell);
    await button(page, /^See off/).click();
    if (options === PHONE) await photograph(page, "see-off");
    await pay(page);
    await expectTold(page, / sees .* off in /);
    await button(page, /^Send PIN/).click();
    await look(page, "send-pin");
    await question(page).locator(".option").last().click();
    await pay(page);
    await expect(async () => {
      if (await goAhead(page).isVisible()) await goAhead(page).click();
      await expect(spoken(page)).toContainText("sends PIN to", { timeout: 1000 });
    }).toPass();

    await page.goto(`/campaigns/${campaignId}/map`);
    await expect(page.getByRole("list", { name: "Marks on the world" })).toContainText("at large");
    if (options === PHONE) await photograph(page, "home-world");
  });
}

test("by keyboard and through the text view, a ghost is retired, and the farewell is played to its epilogue", async ({
  visit,
  server,
}) => {
  const ada = await visit("Ada");
  const { page } = ada;
  async function press(control) {
    await tabTo(page, control);
    await page.keyboard.press("Enter");
  }
  const primary = (part) => part.locator('button[data-variant="primary"]');

  const march = groupIn(3).goOn();
  standIn(march.state, "lagos");
  await sitDown(server, ada, march);
  await press(button(page, "Switch to the text view"));
  await expect(page.locator(".text-cities li").first()).toHaveText(
    /^Lagos ?Neutral, in Africa\. .*BOBBIN, a ghost: [^.]+\. \w/,
  );
  await press(button(page, /^Call on/));
  await press(question(page).getByRole("button", { name: /^Retire/ }));
  await expect(question(page)).toContainText("to retire BOBBIN?");
  await press(primary(question(page)));
  await press(goAhead(page));
  await expectOnStage(page, "A house call");
  await expect(stage(page).locator(":scope:focus, :focus")).toHaveCount(1);

  const december = groupIn(12, "farewell").goOn();
  const [rounds, ...others] = december.state.objectives;
  for (const objective of others) objective.status = "complete";
  for (const place of rounds.task.cities.slice(0, -1)) {
    standIn(december.state, place);
    december.do({ do: "see-off", cards: december.state.seats[0].hand.slice(0, 1) }, 0).goOn();
  }
  standIn(december.state, rounds.task.cities.at(-1));
  await sitDown(server, ada, december);
  await press(button(page, /^See off/));
  await press(primary(question(page)));
  await press(goAhead(page));
  const ghosts = rounds.task.cities.map(
    (place) => december.state.dossier.inquiry.ghosts.find((ghost) => ghost.city === place).name,
  );
  for (const title of ["Last rounds", ...ghosts.map((name) => `Goodbye to ${name}`), "Filed: clean"]) {
    await expectOnStage(page, title);
    await press(primary(stage(page)));
  }
  await expectOnStage(page, "It is snowing here");
});
