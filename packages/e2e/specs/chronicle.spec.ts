import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { outlineOf, textsOf } from "@feverline/rules/campaign/outline";
import { Group as YearGroup } from "@feverline/stories/long-year/testing/group";
import { mystery } from "@feverline/stories/paper-ghosts/edition-2/mystery";
import { Group as GhostGroup } from "@feverline/stories/paper-ghosts/testing/group";
import { HOSTILE_CHAT, HOSTILE_NAMES } from "../harness/hostile-text.ts";
import { expectNoSidewaysScroll, inspect } from "../harness/looks.ts";
import { button } from "../harness/table.ts";
import { expect, PHONE, test } from "../harness/test.ts";

/** Stores the record after each game that the group plays. None has a match. */
async function playedUpTo(month, group, server, host, name = "Tuesday nights") {
  const { id, invitations } = await host.api("createCampaign", { game: group.record.game, name });
  while (group.record.campaign.month < month) {
    group.play(group.bestOutcome);
    group.record.calendar.at(-1).people = Object.values(HOSTILE_NAMES);
    await server.advance(id, group.record);
  }
  return { campaignId: id, invitations };
}

function shownMaps(page) {
  return page.locator(".lapse figcaption > strong").filter({ visible: true });
}

test("a player writes, edits and removes a note, and the others see it as it changes", async ({
  visit,
  server,
}) => {
  const [ada, bo, cy] = [await visit("Ada"), await visit("Bo", PHONE), await visit("Cy")];
  const { campaignId, invitations } = await playedUpTo(2, new YearGroup({}, 2), server, ada);
  await bo.api("acceptInvitation", { token: invitations.play });
  await cy.api("acceptInvitation", { token: invitations.watch });
  for (const { page } of [ada, cy, bo]) {
    await page.goto(`/campaigns/${campaignId}`);
    await expect(page.locator(".book-quote img.picture")).toBeVisible();
  }
  const notes = (page) => page.getByRole("list", { name: "Notes on January" }).getByRole("listitem");
  const field = bo.page.getByRole("textbox", { name: "Your note on January" });

  await button(bo.page, "Add a note on January").tap();
  await expect(field).toBeFocused();
  await field.fill("Lagos will hold");
  await bo.page.reload();
  await button(bo.page, "Save the note").tap();
  for (const { page } of [ada, bo, cy]) await expect(notes(page)).toHaveText([/^Lagos will holdBo/]);
  await expect(button(ada.page, "Edit your note")).toHaveCount(0);
  await expect(cy.page.locator(".book-notes button")).toHaveCount(0);

  await button(bo.page, "Edit your note").tap();
  await field.fill("Lagos did not hold");
  const [{ id: noteId }] = (await bo.api("getChronicleNotes", { campaignId })).notes;
  await bo.api("editChronicleNote", { campaignId, noteId, revision: 1, text: "From the laptop" });
  await expect(bo.page.getByText("You have changed this note somewhere else")).toBeVisible();
  await expect(field).toHaveValue("Lagos did not hold");
  await inspect(bo.page, "chronicle-note");
  await button(bo.page, "Save the note").tap();
  await expect(notes(ada.page)).toHaveText([/^Lagos did not holdBo.*edited/]);

  await button(ada.page, /^Remove the note/).click();
  await ada.page.locator("[role$=dialog]").getByRole("button", { name: "Remove" }).click();
  await expect(notes(cy.page)).toHaveCount(0);
});

test("C5: a saved chronicle opens from disk with its time-lapse, fetches and runs nothing, and holds only text and nothing sealed", async ({
  visit,
  server,
  browser,
}, info) => {
  const ada = await visit(HOSTILE_NAMES.markup, PHONE);
  const group = new GhostGroup({}, 2);
  for (const [place, name] of Object.values(HOSTILE_NAMES).entries())
    group.record.campaign.roster[place].name = [...name].slice(0, 24).join("");
  const title = `</title></style><script>alert(1)</script>${HOSTILE_NAMES.mixed}`;
  const { campaignId } = await playedUpTo(5, group, server, ada, title);
  for (const [place, text] of HOSTILE_CHAT.entries())
    await ada.api("addChronicleNote", { campaignId, noteId: `${place}`, game: place || null, text });

  async function expectText(page) {
    await expect(page.locator(".book-note-text")).toHaveText([...HOSTILE_CHAT.slice(1), HOSTILE_CHAT[0]]);
    await expect(page.locator("#notes bdi")).toHaveText(HOSTILE_NAMES.markup);
    await expect(page.locator(".book-player bdi")).toHaveText(Object.values(HOSTILE_NAMES));
    await expect(page.locator('body :is(script, [onerror], img:not([src^="data:"]))')).toHaveCount(0);
    await expectNoSidewaysScroll(page);
  }

  await ada.page.goto(`/campaigns/${campaignId}/roster`);
  await expect(ada.page.getByRole("heading", { name: "Characters" })).toBeInViewport();
  await expectText(ada.page);
  await expect(ada.page.locator(".map-season")).toHaveCount(5);
  const downloading = ada.page.waitForEvent("download");
  await button(ada.page, "Save as a file").tap();
  const path = info.outputPath("chronicle.html");
  await (await downloading).saveAs(path);

  const context = await browser.newContext({ ...PHONE, reducedMotion: "no-preference" });
  const page = await context.newPage();
  const [requests, complaints] = [[], []];
  page.on("request", (request) => request.url().startsWith("data:") || requests.push(request.url()));
  page.on("console", (message) => complaints.push(message.text()));
  await page.goto(pathToFileURL(path).href);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(title);
  await expectText(page);
  await expect(page.locator("script, button, a:not([href^='#'])")).toHaveCount(0);
  expect(
    await page
      .locator(".lapse .map-land")
      .last()
      .evaluate((land) => land.getBBox().width),
  ).toBeGreaterThan(1000);

  await expect(page.locator(".map-season")).toHaveCount(5);
  await expect(shownMaps(page)).toHaveText(["After April"]);
  await page.getByRole("radio", { name: "After January" }).check();
  await expect(shownMaps(page)).toHaveText(["After January"]);
  await page.getByRole("checkbox", { name: "Play" }).check();
  const months = ["As the year began", ...["January", "February", "March", "April"].map((m) => `After ${m}`)];
  for (const [place, month] of months.entries()) {
    await page.evaluate(
      (share) => {
        for (const animation of document.getAnimations()) {
          animation.pause();
          animation.currentTime = (1 + share) * animation.effect.getComputedTiming().duration;
        }
      },
      (place + 0.5) / months.length,
    );
    await expect(shownMaps(page)).toHaveText([month]);
  }
  await page.getByRole("checkbox", { name: "Play" }).uncheck();
  expect([requests, complaints]).toEqual([[page.url()], []]);
  await inspect(page, "chronicle-file");
  for (const printed of [page, ada.page]) {
    await printed.emulateMedia({ media: "print" });
    await expect(shownMaps(printed)).toHaveText(months);
    await expect(printed.getByRole("button")).toHaveCount(0);
  }

  const text = await page.locator("body").textContent();
  const { journal, marks } = group.record;
  const { cards } = outlineOf(group.rules.editions[1].story);
  const stretches = (card) => textsOf(card).flatMap((words) => words.split(/\n|\{[^}]*\}/));
  const isRead = ({ id }) => journal.some((card) => card.id === id);
  const read = cards
    .map(({ item }) => item)
    .filter(isRead)
    .flatMap(stretches);
  const sealed = [
    ...cards.flatMap(({ item }) => (isRead(item) ? [] : stretches(item))),
    ...mystery.leads
      .flatMap((lead) => lead.findings ?? lead)
      .map((clue) => clue.text)
      .filter((clue) => !marks.inquiry.casebook.clues.some((told) => told.text === clue)),
  ].filter((stretch) => stretch.length > 40 && !read.some((told) => told.includes(stretch)));
  expect(text).toContain(journal.at(-1).text.split("\n")[0]);
  expect(sealed.length).toBeGreaterThan(300);
  expect(sealed.filter((stretch) => text.includes(stretch))).toEqual([]);
  for (const secret of [campaignId, server.url]) expect(readFileSync(path, "utf8")).not.toContain(secret);
  await context.close();
});
