import { world } from "@feverline/rules/map/world";
import { inspect } from "../harness/looks.ts";
import { gather } from "../harness/tables.ts";
import { expect, PHONE, test } from "../harness/test.ts";

test("a finished game tells its story, replays with every hand shown, and offers a rematch", async ({
  visit,
  server,
}) => {
  const ada = await visit("Ada");
  const { id: tableId } = await gather({
    seats: [ada, "quick", "quick"],
    options: { hands: "private", epidemics: 5 },
  });
  await ada.api("seatBot", { tableId, seat: 0, level: "quick" });
  server.arrange(tableId, { seed: "replay" });
  await ada.api("startTable", { tableId });
  await expect
    .poll(async () => (await ada.api("getTable", { tableId })).status, { timeout: 200_000 })
    .toBe("over");
  const { view: opening, frames } = await ada.api("getReplay", { tableId });
  const events = frames.flatMap((frame) => frame.events);
  const turns = events.filter(({ type }) => type === "turn-started").length;
  const outbreaks = events.filter(({ type }) => type === "outbreak").length;

  await ada.page.goto(`/tables/${tableId}`);
  const ending = ada.page.getByRole("dialog");
  await expect(ending).toContainText(new RegExp(`on turn ${turns}\\b`, "i"));
  const rows = ending.getByRole("figure").locator("tbody tr");
  await expect(rows).toHaveCount(turns + 1);
  await expect(rows.last().getByRole("cell").nth(4)).toHaveText(String(outbreaks));
  await inspect(ada.page, "ending");
  const replayAddress = await ending.getByRole("link", { name: "Replay" }).getAttribute("href");
  await ending.getByRole("button", { name: "Rematch" }).click();
  await expect(ada.page.getByRole("radio", { name: "Private" })).toBeChecked();

  const { page } = await visit(undefined, PHONE);
  await page.goto(replayAddress);
  const playback = page.getByRole("region", { name: "Playback" });
  const team = page.locator('[data-coach="team"]');
  const cities = opening.seats
    .flatMap(({ hand }) => hand)
    .flatMap((card) => world.byId.get(card)?.name ?? []);
  expect(cities.length).toBeGreaterThan(3);
  for (const city of cities) await expect(team).toContainText(city);
  const firstTeam = await team.textContent();

  await playback.getByRole("button", { name: "Next turn" }).tap();
  await expect(playback).toContainText(`Turn 2 of ${turns}`);
  await expect(team).not.toHaveText(firstTeam);
  await expect(page).toHaveURL(/at=[1-9]/);
  await page.reload();
  await expect(playback).toContainText(`Turn 2 of ${turns}`);
  await inspect(page, "replay");

  const scrubber = playback.getByRole("slider");
  await scrubber.press("End");
  await expect(playback).toContainText(`Turn ${turns} of ${turns}`);
  await scrubber.press("Home");
  await expect(team).toHaveText(firstTeam);
  await playback.getByRole("button", { name: "Play" }).tap();
  await expect(scrubber).not.toHaveValue("0");
});
