import { HOSTILE_NAMES } from "../harness/hostile-text.ts";
import { inspect } from "../harness/looks.ts";
import { fromScenario } from "../harness/openings.ts";
import { startGame } from "../harness/tables.ts";
import { expect, test } from "../harness/test.ts";

const opening = fromScenario({
  hands: "private",
  seats: [
    { character: "warden", hand: ["antananarivo"] },
    { character: "courier", hand: ["sapporo"] },
  ],
  cases: { manaus: { ember: 2 } },
  playerDeck: ["kyiv", "perth", "accra", "dakar"],
  infectionDeck: ["lisbon", "naples", "cebu"],
});

async function say(page, field, text) {
  await page.getByLabel(field).fill(text);
  await page.keyboard.press("Enter");
  await expect(page.getByRole("log", { name: "Chat messages" })).toContainText(text);
}

test("a stranger finds a listed table, chats until muted, and looks back at what was public", async ({
  visit,
  server,
}) => {
  const ada = await visit("Ada");
  const name = "Friday fever";
  await startGame(server, { seats: [ada, ada], name, options: { hands: "private", listed: true }, opening });
  await ada.page.getByRole("button", { name: /^Chat/ }).click();
  await say(ada.page, "Message the team", "Between us");

  const { page } = await visit();
  await page.goto("/");
  await page.getByRole("link", { name }).click();
  await page.getByRole("button", { name: /^Chat/ }).click();
  await page.getByRole("button", { name: "Give a name to chat" }).click();
  await page.getByLabel("Your name").fill(HOSTILE_NAMES.markup);
  await page.getByRole("button", { name: "Join the chat" }).click();
  await expect(page.getByRole("dialog")).toBeHidden();
  await page.getByRole("button", { name: /^Chat/ }).click();
  await say(page, "Message the spectators", "Go to Manaus!");
  await expect(page.getByText("Between us")).toBeHidden();

  await expect(ada.page.getByText("Go to Manaus!")).toBeVisible();
  await expect(ada.page.getByRole("region", { name: "Chat" })).toContainText("1 watching");
  await inspect(ada.page, "chat");
  await ada.page.getByRole("button", { name: "Mute spectators" }).click();
  await expect(ada.page.getByText("Go to Manaus!")).toBeHidden();

  await ada.page.getByRole("button", { name: "End turn" }).click();
  await ada.page.getByRole("button", { name: "End turn and draw" }).click();
  await expect(ada.page.getByText("Your turn as the Courier").first()).toBeVisible();
  await page.getByRole("button", { name: "Table menu" }).click();
  await page.getByRole("link", { name: "Look back" }).click();
  const playback = page.getByRole("region", { name: "Playback" });
  await expect(playback).toContainText("Turn 2 of 2");
  await playback.getByRole("button", { name: "Previous turn" }).click();
  await expect(playback).toContainText("Turn 1 of 2");
  await expect(page.locator('[data-coach="team"]')).not.toContainText("Antananarivo");
  await page.getByRole("link", { name: "Back to live" }).click();
  await expect(playback).toBeHidden();

  await page.getByRole("button", { name: "Rulebook" }).click();
  await page.getByRole("button", { name: "The team", exact: true }).click();
  await expect(page.getByRole("heading", { name: "Characters" })).toBeInViewport();
  await inspect(page, "rulebook-at-table");
});

test("a shared screen shows no private hand, even in a player's own browser", async ({ visit, server }) => {
  const ada = await visit(HOSTILE_NAMES.unbroken);
  const { page } = ada;
  await startGame(server, {
    seats: [ada, ada],
    name: HOSTILE_NAMES.unbroken.repeat(2),
    options: { hands: "private" },
    opening,
  });
  await expect(page.locator('[data-coach="hand"]')).toContainText("Antananarivo");
  await page.getByRole("button", { name: "Table menu" }).click();
  await expect(page.getByRole("textbox", { name: "Link to watch" })).toBeVisible();
  await inspect(page, "table-menu");
  await page.getByRole("link", { name: "Shared screen" }).click();
  await expect(page.getByRole("button", { name: "Leave the shared screen" })).toBeVisible();
  await expect(page.locator('[data-coach="team"]')).toContainText("Courier");
  await expect(page.locator('[data-coach="team"]')).not.toContainText(/Antananarivo|Sapporo/);
  await expect(page.getByRole("button", { name: "End turn" })).toBeHidden();
  await inspect(page, "shared-screen");
});
