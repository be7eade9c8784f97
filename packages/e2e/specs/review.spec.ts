import { programOf } from "../harness/campaign.ts";
import { inspect } from "../harness/looks.ts";
import { fromScenario } from "../harness/openings.ts";
import { button, endTurn, expectPawn, waitingLine, withoutAnimation } from "../harness/table.ts";
import { startGame } from "../harness/tables.ts";
import { expect, PHONE, test } from "../harness/test.ts";

test("a lost game is reviewed, on the map and in words, and tried again from its turning point", async ({
  visit,
  server,
}) => {
  const ada = await visit("Ada");
  const { page } = ada;
  await withoutAnimation(page);
  // The second seat has the last cure in hand, a drive from the lab, and the last turn.
  const cure = ["dublin", "lisbon", "naples", "kyiv", "tbilisi"];
  await startGame(server, {
    seats: [ada, ada],
    opening: fromScenario({
      seats: [
        { character: "clinician", city: "suva" },
        { character: "warden", city: "halifax", hand: cure },
      ],
      cures: { ember: "cured", ochre: "cured", sloe: "cured" },
      cases: { manaus: { ember: 1 }, dakar: { ochre: 1 }, perth: { sloe: 1 }, kyiv: { rime: 2 } },
      playerDeck: ["cebu", "accra"],
    }),
  });
  await endTurn(page);
  await expect(waitingLine(page)).toContainText("Warden");
  await endTurn(page);
  await page.getByRole("dialog").getByRole("link", { name: "Review" }).click();

  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Worth another try", { timeout: 60_000 });
  await expect(page.getByRole("heading", { name: "Turn 2: the Warden in Halifax" })).toBeVisible();
  await expect(page.getByRole("region", { name: "What you played" })).toContainText("No action was taken.");
  await expect(page.getByRole("article")).toContainText("The last cure was within reach");
  const better = page.getByRole("region", { name: "A better turn" }).getByRole("listitem");
  await expect(better).toHaveText(["Drive to Atlanta", /^Cure, spending/]);
  await expect(page.locator('.map-trail[data-tone="hint"] .map-trail-line')).toHaveAttribute("d", /\d/);
  await page.getByText("Every turn").click();
  await expect(page.getByRole("row", { name: /Turn 2/ })).toContainText("−100");
  await inspect(page, "review");

  const phone = (await visit(undefined, PHONE)).page;
  await phone.addInitScript(
    () => location.protocol === "about:" || localStorage.setItem("feverline.board", "text"),
  );
  await phone.goto(page.url().replace("reviews", "replays"));
  await phone.getByRole("link", { name: "Review" }).tap();
  await expect(phone.getByRole("region", { name: "The cities, as they stood" })).toContainText(
    /Atlanta\..*lab/i,
  );
  await inspect(phone, "review-text");

  await button(page, "Try from here").click();
  await button(page, "Play from here").click();
  await expect(waitingLine(page)).toContainText(/Warden.*4 actions left/);
  await expectPawn(page, 1, "halifax");
});

test("a conceded game's review names a discard that broke up a cure, and a failure is told at once", async ({
  visit,
  server,
}) => {
  const ada = await visit("Ada", PHONE);
  const { page } = ada;
  await withoutAnimation(page);
  const cure = ["dublin", "lisbon", "naples", "kyiv", "tbilisi"];
  const { id: tableId } = await startGame(server, {
    seats: [ada, ada],
    opening: fromScenario({
      seats: [
        {
          character: "clinician",
          city: "cape-town",
          hand: [...cure.slice(0, 4), "dakar", "accra", "luanda"],
        },
        { character: "warden", city: "halifax" },
      ],
      cures: { ember: "cured", ochre: "cured", sloe: "cured" },
      playerDeck: ["tbilisi", "perth", "sydney", "darwin", "busan", "yangon", "recife", "manaus"],
    }),
  });
  const player = await programOf(server, ada, { id: tableId, game: "rapid-response" });
  await player.play(0, { do: "end-turn" });
  for (const card of ["dublin", "kyiv"]) await player.play(0, { do: "discard", card });
  await ada.api("proposeConceding", { tableId });
  await expect(page.getByRole("dialog")).toContainText("The team conceded");

  const error = { code: "internal", message: "Something went wrong." };
  await page.route("**/review", (route) => route.fulfill({ status: 500, json: { error } }), { times: 1 });
  await page.getByRole("dialog").getByRole("link", { name: "Review" }).tap();
  await button(page, "Try again").tap();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("You called it a day", {
    timeout: 60_000,
  });
  await expect(page.getByRole("article")).toContainText("At the hand limit, keeping other cards");
  await expect(page.getByRole("region", { name: "What you played" })).toContainText(/Dublin.*Kyiv/);
  await expect(page.getByRole("region", { name: "A better choice" })).not.toContainText(/Dublin|Kyiv/);
  await inspect(page, "review-discard");
});

test("an event that would have saved the game is a turning point, and without it the game is lost to luck", async ({
  visit,
  server,
}) => {
  const ada = await visit("Ada");
  const { page } = ada;
  const cure = ["dublin", "lisbon", "naples", "kyiv", "tbilisi"];

  /** An epidemic puts its own city on top of the infection deck, with one outbreak left. */
  async function reviewWith(events, ...answers) {
    const { id } = await startGame(server, {
      seats: [ada, ada],
      opening: fromScenario({
        seats: [
          { character: "clinician", city: "suva" },
          { character: "warden", city: "atlanta", hand: [...cure, ...events] },
        ],
        cures: { ember: "cured", ochre: "cured", sloe: "cured" },
        cases: { manaus: { ember: 1 }, dakar: { ochre: 1 }, muscat: { sloe: 1 }, kyiv: { rime: 1 } },
        outbreaks: 7,
        infectionDeck: ["cebu", "accra", "luanda", "colombo", "halifax", "sapporo", "singapore", "la-paz"],
        playerDeck: ["epidemic", "perth", "sydney", "darwin", "busan", "yangon", "recife", "manaus"],
      }),
    });
    const player = await programOf(server, ada, { id, game: "rapid-response" });
    await player.play(1, { do: "prefer", windows: "key" });
    await player.play(0, { do: "end-turn" });
    for (const answer of answers) await player.play(1, answer);
    await page.getByRole("dialog").getByRole("link", { name: "Review" }).click();
  }

  await reviewWith(["curfew"], { do: "continue" });
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Worth another try", { timeout: 60_000 });
  await expect(page.getByRole("article")).toContainText(/Turn 1: the Clinician.*The Warden held .*Curfew/);
  await expect(page.getByRole("region", { name: "What you played" })).toContainText("The event was kept");
  await expect(page.getByRole("region", { name: "A better choice" })).toContainText(/Curfew.*the Warden/);
  await inspect(page, "review-events");
  await button(page, "Try from here").click();
  await button(page, "Play from here").click();
  await expect(button(page, /Curfew/).first()).toBeVisible();

  await reviewWith([]);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(/unlucky/, { timeout: 60_000 });
  await inspect(page, "review-unlucky");
});
