import { readFileSync } from "node:fs";
import { Cluster, findPostgres } from "../faults/cluster.ts";
import { inspect } from "../harness/looks.ts";
import { fromScenario } from "../harness/openings.ts";
import { TestServer } from "../harness/server.ts";
import { acknowledged, button, city, expectPawn, waitingLine } from "../harness/table.ts";
import { startGame } from "../harness/tables.ts";
import { test as base, expect, PHONE } from "../harness/test.ts";

const POSTGRES_BIN = findPostgres();
const PASSPHRASE = "open sesame";
let cluster: Cluster;

base.skip(!POSTGRES_BIN, "It needs Postgres's server programs. Install them, or set POSTGRES_BIN.");

/** A server as a stranger would host it, on a Postgres that the test may stop. */
const test = base.extend({
  server: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      cluster = await Cluster.open(POSTGRES_BIN);
      const settings = { publicUrl: "https://games.example.org", passphrase: PASSPHRASE, logLevel: "silent" };
      const server = await TestServer.open({ ...settings, databaseUrl: cluster.url });
      await use(server);
      await server.close();
      await cluster.close();
    },
    { scope: "worker" },
  ],
});

test("a host exports a campaign, and a stranger with the passphrase imports it", async ({ visit }) => {
  const ada = await visit("Ada");
  const { id } = await ada.api("createCampaign", {
    game: "long-year",
    name: "Tuesdays",
    passphrase: PASSPHRASE,
  });
  await ada.page.goto(`/campaigns/${id}/people`);
  await expect(ada.page.getByRole("textbox", { name: /play/i })).toHaveValue(
    /^https:\/\/games\.example\.org\/join\//,
  );
  const downloading = ada.page.waitForEvent("download");
  await button(ada.page, "Export the campaign").click();
  const download = await downloading;
  expect(download.suggestedFilename()).toBe("Tuesdays.feverline.json");
  const buffer = readFileSync(await download.path());

  const { page } = await visit(undefined, PHONE);
  await page.goto("/");
  await page.getByRole("link", { name: "Import a campaign from a file" }).tap();
  await page.getByLabel("Your name").fill("Bo");
  const offer = async (bytes: Buffer, passphrase: string): Promise<void> => {
    await page
      .locator("input[type=file]")
      .setInputFiles({ name: "year.json", mimeType: "application/json", buffer: bytes });
    await page.getByLabel("The server’s passphrase").fill(passphrase);
    await button(page, "Import").tap();
  };
  await offer(buffer, "sesame");
  await expect(page.getByText("That is not this server's passphrase")).toBeVisible();
  await offer(buffer.subarray(0, 500), PASSPHRASE);
  await expect(page.getByText("The file is cut short")).toBeVisible();
  await inspect(page, "import");
  await offer(buffer, PASSPHRASE);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Tuesdays");
  expect(page.url()).not.toContain(id);
});

test("players see that the database is down, and play resumes by itself", async ({ visit, server }) => {
  const [ada, bo] = [await visit("Ada"), await visit("Bo")];
  const opening = fromScenario({ seats: [{}, {}], playerDeck: ["suva", "perth"] });
  await startGame(server, { seats: [ada, bo], opening, passphrase: PASSPHRASE });
  await expectPawn(bo.page, 0, "atlanta");
  await expectPawn(ada.page, 0, "atlanta");

  await cluster.crash();
  for (const { page } of [ada, bo]) await expect(waitingLine(page)).toContainText("lost its database");
  await cluster.start();
  for (const { page } of [ada, bo]) await expect(waitingLine(page)).not.toHaveAttribute("data-offline");

  await city(ada.page, "halifax").click();
  await ada.page.getByRole("button", { name: /^Drive/ }).click();
  await acknowledged(ada.page);
  await expectPawn(bo.page, 0, "halifax");
});
