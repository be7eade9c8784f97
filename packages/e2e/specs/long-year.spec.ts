import { amendmentModules } from "@feverline/rules/long-year/amendments/all";
import { NEW_FUNDED_EVENTS } from "@feverline/rules/long-year/events/funded";
import { laterCharacterModules } from "@feverline/rules/long-year/game";
import { longYearCampaign } from "@feverline/stories/long-year/campaign";
import { expectOnStage, pick, playMoves, proposeAndAgree, readOn, stage } from "../harness/campaign.ts";
import { inspect } from "../harness/looks.ts";
import { people, rehearse } from "../harness/rehearsal.ts";
import { button, city, waitingLine, withoutAnimation } from "../harness/table.ts";
import { expect, PHONE, test } from "../harness/test.ts";

const { engine } = longYearCampaign;

/** A January that the rehearsal wins with panic on the map, so that there is a February and a mark to find in it. */
function winnableJanuary() {
  const record = longYearCampaign.start({ epidemics: 4 });
  for (let attempt = 0; attempt < 200; attempt++) {
    const seed = `january ${attempt}`;
    const { state } = engine.setup({ seed, runners: people(2), options: { record }, undo: false });
    const opening = titlesUntil(state, ({ prompt }) => prompt.kind === "decision");
    rehearse(engine, state, ({ turn }) => turn > 0);
    const cast = state.seats.map(({ character }) => character);
    const play = rehearse(engine, state, ({ prompt }) => prompt?.card?.kind === "debrief");
    const [panicked] = Object.keys(state.panic);
    const closing = titlesUntil(state, ({ prompt }) => prompt.kind === "decision");
    const isPlain = state.prompt.topic === "upgrade";
    if (state.result.outcome === "won" && panicked && isPlain)
      return { seed, opening, cast, play, closing, panicked, state };
  }
  throw new Error("The bot wins no January");
}

function titlesUntil(state, until) {
  const titles = new Set();
  rehearse(engine, state, (now) => until(now) || !titles.add(now.prompt.card.title));
  return [...titles];
}

test("two people play January and go on into February, through a restart and a change of company", async ({
  visit,
  server,
}) => {
  const january = winnableJanuary();
  const [ada, bo, cy] = [await visit(), await visit(undefined, PHONE), await visit("Cy")];
  const pages = [ada.page, bo.page];
  await Promise.all([...pages, cy.page].map(withoutAnimation));
  const fetched = [];
  ada.page.on("request", (request) => fetched.push(request.url()));

  await test.step("Ada begins the campaign, and Bo joins by her link", async () => {
    await ada.page.goto("/campaigns/new/long-year");
    await ada.page.getByLabel("Your name").fill("Ada");
    await ada.page.getByLabel("Campaign name").fill("Tuesday nights");
    await ada.page.getByText("Gentle").click();
    await button(ada.page, "Begin the campaign").click();
    await bo.page.goto(await ada.page.getByRole("textbox", { name: "Link to play" }).inputValue());
    await bo.page.getByLabel("Your name").fill("Bo");
    await button(bo.page, "Join the campaign").tap();
    await expect(bo.page).toHaveURL(ada.page.url());
  });
  const home = new URL(ada.page.url()).pathname;
  const campaignId = home.split("/")[2];
  server.arrange(campaignId, { seed: january.seed });

  await test.step("they sit down, read the story, and pick characters and events", async () => {
    await button(ada.page, "Play January").click();
    await expect(bo.page.getByText("Seated for the next game")).toContainText("Ada");
    await button(bo.page, "Take a seat").tap();
    await button(ada.page, /^Start/).click();
    const briefing = january.opening.findIndex((title) => title.startsWith("January"));
    for (const title of january.opening.slice(0, briefing)) await readOn(pages, title);
    await expectOnStage(bo.page, january.opening[briefing]);
    await expect(stage(bo.page).getByRole("list", { name: "Objectives" })).toBeVisible();
    await inspect(bo.page, "campaign-briefing");
    for (const title of january.opening.slice(briefing)) await readOn(pages, title);

    await pick(ada.page, january.cast[0]);
    await ada.page.getByLabel("Their name").fill("<b>Dr Who-else</b>");
    await expectOnStage(bo.page, /character for .Bo/);
    await pick(bo.page, january.cast[1]);
    for (const page of pages) await button(page, "Done").click();

    await button(ada.page, "Change: Fund 4 events").click();
    const dropped = january.state.campaign.funded.at(-1);
    await stage(ada.page).locator(`input[value="${dropped}"]`).uncheck();
    await expect(stage(bo.page)).toContainText("3 of 4 picked");
    await expect(button(bo.page, "Ready to deal")).toBeDisabled();
    await pick(ada.page, dropped);
    await expect(stage(ada.page)).toContainText("4 of 4 picked");
    await button(ada.page, "Done").click();
    for (const page of pages) await button(page, "Ready to deal").click();
    await expect(waitingLine(ada.page)).toContainText("4 actions");
  });
  const table = ada.page.url();

  await test.step("the month is played from their other devices", async () => {
    await Promise.all(pages.map((page) => page.goto("about:blank")));
    await playMoves(server, { id: table.split("/").at(-1), game: "long-year" }, [ada, bo], january.play);
    await Promise.all(pages.map((page) => page.goto(table)));
    await expect(stage(ada.page).locator(".stamp")).toHaveText("Won");
    for (const title of january.closing) await readOn(pages, title);
  });

  await test.step("C5: only what the story has opened was downloaded", async () => {
    const { amendments, events, roster } = january.state.campaign;
    const opened = [...amendments.map(({ id }) => id), ...roster.map(({ id }) => id), ...events];
    const sealable = [...amendmentModules, ...laterCharacterModules]
      .map(({ id }) => id)
      .concat(NEW_FUNDED_EVENTS);
    const downloaded = sealable.filter((id) => fetched.some((url) => new RegExp(`/${id}[.-]`).test(url)));
    expect(downloaded).toEqual(sealable.filter((id) => opened.includes(id)));
    expect(downloaded).not.toEqual([]);
  });

  await test.step("they pick two upgrades, and the server is killed in the middle of a vote", async () => {
    await expectOnStage(ada.page, "Pick the first of two upgrades");
    await stage(ada.page).getByText("Standing event", { exact: true }).click();
    await pick(ada.page, "spring-clean");
    await inspect(ada.page, "campaign-upgrades");
    await button(ada.page, "Pick on the map").click();
    await expect(ada.page.locator("[data-city]:focus")).toBeVisible();
    await ada.page.keyboard.type("mus");
    await ada.page.keyboard.press("Enter");
    await button(ada.page, "Propose").click();
    await expect(stage(bo.page)).toContainText("City card: Muscat");
    await server.restart();
    await button(bo.page, "Agree").tap();

    await expectOnStage(bo.page, "Pick your second upgrade");
    await stage(bo.page).getByText("Character upgrade", { exact: true }).tap();
    await pick(bo.page, "big-satchel");
    await pick(bo.page, january.cast[0]);
    await proposeAndAgree(bo.page, ada.page);
    await ada.page.getByRole("link", { name: "Back to the campaign" }).click();
  });

  await test.step("the campaign's home has kept it all", async () => {
    await expect(ada.page.getByRole("heading", { name: "February" })).toBeVisible();
    await expect(ada.page.locator(".roster > li").filter({ hasText: "<b>Dr Who-else</b>" })).toContainText(
      "Big Satchel",
    );
    await expect(ada.page.locator(".book-game")).toHaveText([/Funding 4.*Ada.*Bo.*Won.*Replay/s]);
    await expect(ada.page.getByRole("list", { name: "Turning points" })).toContainText(
      /found the cure for.*Enough objectives were met/,
    );
    await ada.page.getByRole("link", { name: "World" }).click();
    await expect(city(ada.page, january.panicked)).toHaveAccessibleName(/Panic/);
  });

  await test.step("Cy takes Bo's place in February, whose map bears January's marks", async () => {
    await bo.page.close();
    const { invitations } = await ada.api("getCampaign", { campaignId });
    await cy.api("acceptInvitation", { token: invitations.play });
    await button(ada.page, "Play February").click();
    await cy.page.goto(home);
    await button(cy.page, "Take a seat").click();
    await button(ada.page, /^Play without .Bo/).click();
    await expect(stage(cy.page).locator(".line-up-seats h3")).toHaveText(["Ada", "Cy"]);

    await expectOnStage(cy.page, "Before February begins");
    await button(cy.page, "Correct something").click();
    await pick(cy.page, "correct-funding");
    await pick(cy.page, "7");
    await button(cy.page, "Propose").click();
    await button(ada.page, "Disagree").waitFor();
    await inspect(ada.page, "campaign-vote");
    await button(cy.page, "Take it back").click();
    await button(cy.page, "Correct something").click();
    await proposeAndAgree(cy.page, ada.page);
    await expect(stage(cy.page)).toContainText("Funding 7");
    for (const { page } of [ada, cy]) await button(page, "Begin February").click();
    await expect(stage(cy.page).getByRole("list", { name: "Who has answered" })).toHaveText(
      /^Ada reading\s*Cy reading$/,
    );
    await button(cy.page, "Look at the table").click();
    await expect(city(cy.page, "muscat")).toHaveAccessibleName(/Its card is also Spring Clean/);
    for (const [marked, level] of Object.entries(january.state.panic)) {
      await expect(cy.page.locator(`[data-piece="panic-${marked}"]`)).toHaveText(String(level));
    }
  });
});
