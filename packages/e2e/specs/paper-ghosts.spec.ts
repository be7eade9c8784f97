import { paperGhostsCampaign } from "@feverline/stories/paper-ghosts/campaign";
import { expectOnStage, playMoves, readToLineUp, stage, startCampaign } from "../harness/campaign.ts";
import { tabTo } from "../harness/keyboard.ts";
import { inspect } from "../harness/looks.ts";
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
  withoutAnimation,
} from "../harness/table.ts";
import { expect, PHONE, test } from "../harness/test.ts";

const { engine } = paperGhostsCampaign;
const UNKNOWN = "bobbins-address";
/** Few deals serve, so the search starts at one that does until the rules or the bot change. */
const LIKELY_SEED = 77;

function titlesUntilDecision(state) {
  const titles = new Set();
  rehearse(engine, state, ({ prompt }) => prompt.kind === "decision" || !titles.add(prompt.card.title));
  return [...titles];
}

function rehearseJanuary(seed) {
  const record = paperGhostsCampaign.start({}, 1);
  const { state } = engine.setup({ seed, runners: people(2), options: { record }, undo: false });
  const opening = titlesUntilDecision(state);
  rehearse(engine, state, ({ turn }) => turn > 0);
  const twin = structuredClone(state);
  const play = rehearse(engine, state, ({ result }) => result !== null).map(([seat, command]) => {
    const before = structuredClone({
      actionsLeft: twin.actionsLeft,
      teams: twin.teams,
      objectives: twin.objectives,
    });
    const { events } = engine.advance(twin, seat, command);
    return { seat, command, before, scratch: events.find(({ type }) => type === "cover-revealed") };
  });
  const closing = titlesUntilDecision(state);
  // These are given at the table. The rest come from the players' other devices.
  const byHand = {
    scratch: play.find(({ command, scratch }) => scratch && command.do === "end-turn"),
    acquire: play.find(({ command }) => command.objective === UNKNOWN),
    tapTeam: play.find(({ seat, command }) => seat === 1 && command.do === "drive-team" && !command.via),
    keyTeam: play.find(({ seat, command }) => seat === 0 && command.do === "drive-team" && !command.via),
  };
  return { seed, opening, play, byHand, closing, state };
}

/** A January in which cover is lost, the unknown target is found, and each player moves a team. */
function eventfulJanuary() {
  for (let attempt = LIKELY_SEED; attempt < LIKELY_SEED + 500; attempt++) {
    const january = rehearseJanuary(`january ${attempt}`);
    const { byHand, state } = january;
    const isFound = state.objectives.find(({ id }) => id === UNKNOWN).status === "complete";
    const hasBurned = state.dossier.burns.length > 0;
    if (isFound && !hasBurned && Object.values(byHand).every(Boolean) && state.prompt.topic === "budget")
      return january;
  }
  throw new Error("The bot plays no such January");
}

function byKeyboard({ page }) {
  const press = async (control, key = "Enter") => {
    await expect(control).toBeEnabled();
    await tabTo(page, control);
    await page.keyboard.press(key);
  };
  return {
    page,
    press,
    async pick(id) {
      const tile = stage(page).locator(`input[value="${id}"]`);
      await press(tile.locator("xpath=ancestor::fieldset").locator("input").first(), "Space");
      while (!(await tile.isChecked())) await page.keyboard.press("ArrowDown");
    },
    async write(field, text) {
      await press(field, "ControlOrMeta+A");
      await page.keyboard.type(text);
    },
  };
}

function byTouch({ page }) {
  return {
    page,
    press: (control) => control.tap(),
    pick: (id) => stage(page).locator(`input[value="${id}"]`).tap(),
    write: (field, text) => field.fill(text),
  };
}

function goOn({ page, press }) {
  return press(stage(page).locator('button[data-variant="primary"]'));
}

async function readAll(players, titles) {
  for (const title of titles) {
    for (const player of players) {
      await expectOnStage(player.page, title);
      await goOn(player);
    }
  }
}

async function agreeOn(proposer, seconder) {
  await proposer.press(button(proposer.page, "Propose"));
  await seconder.press(button(seconder.page, "Agree"));
}

async function giveByHand({ page, press }, { command, before }) {
  const asked = (name) => question(page).getByRole("button", { name }).first();
  if (command.do === "end-turn") {
    await press(button(page, "End turn"));
    if (before.actionsLeft > 0) await press(button(page, "End turn and draw"));
  } else if (command.do === "acquire") {
    await press(button(page, /^Acquire/));
    await expect(confirmation(page)).toContainText(/candidate|meets the objective/);
    await expect(goAhead(page)).toContainText("BOBBIN");
    await press(goAhead(page));
  } else {
    const spelled = (id) => id.replace(/[^a-z]|a|c/g, ".");
    await press(button(page, /^Move team/));
    if (new Set(before.teams.map((team) => JSON.stringify(team))).size > 1)
      await press(asked(new RegExp(`${command.affiliation} team in ${spelled(command.from)}`, "i")));
    await press(asked(new RegExp(`^${spelled(command.to)}`, "i")));
  }
  await acknowledged(page);
}

test("two people, by keyboard and by touch, play January, spend the budget and go on into February", async ({
  visit,
  server,
}) => {
  test.slow();
  const january = eventfulJanuary();
  const visitors = [await visit("Ada"), await visit("Bo", PHONE)];
  const players = [byKeyboard(visitors[0]), byTouch(visitors[1])];
  const [ada, bo] = players;
  const [first, second] = january.state.dossier.aliases;
  const { campaignId, tableId } = await startCampaign(server, {
    game: "paper-ghosts",
    seats: visitors,
    record: paperGhostsCampaign.start({}, 1),
    opening: { seed: january.seed },
  });
  for (const { page } of players) {
    await withoutAnimation(page);
    await page.goto(`/tables/${tableId}`);
  }

  await test.step("they read the briefing, make their aliases and fund their events", async () => {
    await readAll(players, january.opening.slice(0, -1));
    await expectOnStage(bo.page, january.opening.at(-1));
    await expect(stage(bo.page)).toContainText("Candidates: Tunis, Cairo, Lagos and Addis Ababa");
    await inspect(bo.page, "ghosts-briefing");
    await readAll(players, january.opening.slice(-1));
    for (const [player, alias, name] of [
      [ada, first, "<i>Vera</i> Lisle"],
      [bo, second, "Bo Peep"],
    ]) {
      await expectOnStage(player.page, /Choose a character/);
      await player.pick(alias.character);
      await button(player.page, "Next").waitFor();
      await goOn(player);
      await expectOnStage(player.page, /A new alias/);
      await player.pick(alias.ability);
      await player.press(button(player.page, "Surprise me"));
      await player.write(player.page.getByLabel("Name in the passport"), name);
      if (player === bo) await inspect(bo.page, "ghosts-alias");
      await goOn(player);
    }
    await expect(stage(bo.page).getByRole("list", { name: "Funded events" }).locator("li")).toHaveCount(5);
    for (const player of players) await player.press(button(player.page, "Ready to deal"));
    await expect(ada.page.locator('[data-seat="0"]')).toContainText(/<i>Vera<\/i> Lisle.*Cover 8 of 8/);
  });

  await test.step("they lose cover, move teams and find the unknown target", async () => {
    const { play, byHand } = january;
    const table = { id: tableId, game: "paper-ghosts" };
    let waiting = [];
    // An open page would draw every move, so the pages look away until they are needed.
    const catchUp = async (needed) => {
      await Promise.all(players.map(({ page }) => page.goto("about:blank")));
      await playMoves(server, table, visitors, waiting);
      waiting = [];
      for (const { page } of needed) {
        await page.goto(`/tables/${tableId}`);
        await waitingLine(page).waitFor();
      }
    };
    for (const move of play) {
      if (!Object.values(byHand).includes(move)) {
        waiting.push([move.seat, move.command]);
        continue;
      }
      const isWatched = move === byHand.scratch || move === byHand.acquire;
      await catchUp(isWatched ? players : [players[move.seat]]);
      const { page } = players[move.seat];
      const left = move.before.actionsLeft || "no";
      await expect(waitingLine(page)).toContainText(`Your turn: ${left} action`);
      if (move === byHand.acquire) {
        const { ruledOut, targets } = move.before.objectives.find(({ id }) => id === UNKNOWN);
        await expect(ada.page.getByRole("list", { name: "Objectives" }).getByText(", ruled out")).toHaveCount(
          targets ? 0 : ruledOut.length,
        );
        for (const [seat, player] of players.entries()) await inspect(player.page, `ghosts-table-${seat}`);
      }
      await giveByHand(players[move.seat], move);
      if (move === byHand.scratch) {
        for (const player of players)
          await expect(spoken(player.page)).toContainText("scratches off a space");
        await expect(
          ada.page.locator(`[data-seat="${move.scratch.seat}"]`).getByRole("img", { name: /Scratched off/ }),
        ).toBeVisible();
      }
      if (move === byHand.acquire)
        await expect(spoken(bo.page)).toContainText("“BOBBIN's address” is complete");
    }
    await catchUp(players);
    await readAll(players, january.closing);
  });

  await test.step("they buy an asset, and close the books", async () => {
    await expectOnStage(ada.page, /The budget/);
    await ada.pick("false-bottom");
    await ada.pick(first.id);
    await inspect(ada.page, "ghosts-budget");
    await agreeOn(ada, bo);
    await expect(spoken(bo.page)).toContainText("False bottom");
    await bo.press(stage(bo.page).getByText("Nothing more", { exact: true }));
    await bo.press(button(bo.page, "Propose"));
    await expect(confirmation(bo.page)).toContainText("will be lost");
    await bo.press(goAhead(bo.page));
    await ada.press(button(ada.page, "Agree"));
    await ada.press(ada.page.getByRole("link", { name: /campaign/i }));
  });

  await test.step("the campaign's home has kept the passports, and February deals them as they were left", async () => {
    await expect(ada.page.getByRole("heading", { name: "February" })).toBeVisible();
    await expect(ada.page.locator(".passport").first()).toContainText(/<i>Vera<\/i> Lisle.*False bottom/);
    await inspect(ada.page, "ghosts-chronicle");
    await ada.press(ada.page.getByRole("link", { name: "World" }));
    await expect(city(ada.page, "washington")).toHaveAccessibleName(/Permanent safehouse/);
    await ada.press(button(ada.page, "Play February"));
    await bo.page.goto(`/campaigns/${campaignId}`);
    await bo.press(button(bo.page, "Play February"));
    await expectOnStage(bo.page, "Before February begins");
    for (const player of players) await player.press(button(player.page, "Begin February"));
    await readToLineUp(players.map(({ page }) => page));
    for (const [seat, { concealed }] of [first, second].entries()) {
      await expect(stage(ada.page).locator(".line-up-seats > li").nth(seat)).toContainText(
        `Cover ${concealed} of 8`,
      );
    }
  });
});
