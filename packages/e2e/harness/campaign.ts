import type { CampaignGameId } from "@feverline/protocol/campaign";
import type { Table } from "@feverline/protocol/table";
import type { CampaignRecord } from "@feverline/rules/campaign/record";
import { type Connection, Visitor as Program } from "@feverline/server/testing/visitor";
import { expect, type Locator, type Page } from "@playwright/test";
import type { Move } from "./rehearsal.ts";
import type { Opening, TestServer } from "./server.ts";
import { acknowledged, button, waitingLine } from "./table.ts";
import type { Visitor } from "./test.ts";

/** The story card or the decision that is before the table. */
export function stage(page: Page): Locator {
  return page.getByRole("region", { name: "Story and decisions" });
}

export async function expectOnStage(page: Page, title: string | RegExp): Promise<void> {
  await expect(stage(page).getByRole("heading", { name: title })).toBeVisible();
}

export async function pick(page: Page, id: string): Promise<void> {
  await stage(page).locator(`input[value="${id}"]`).check();
}

/** Everyone reads the card with this title, and goes on. */
export async function readOn(pages: readonly Page[], title: string): Promise<void> {
  for (const page of pages) {
    await expectOnStage(page, title);
    await stage(page).locator('button[data-variant="primary"]').click();
  }
}

/** Everyone reads whatever cards there are, up to the choice of characters. */
export async function readToLineUp(pages: readonly Page[]): Promise<void> {
  const read = async (page: Page): Promise<void> => {
    for (;;) {
      await expect(waitingLine(page)).toContainText(/^Read “|^Say when/);
      const isChoosing = stage(page).getByRole("heading", { name: /^The line-up|^Choose a character/ });
      const card = stage(page).locator(".story-card");
      await isChoosing.or(card).waitFor();
      if (await isChoosing.isVisible()) return;
      await stage(page).locator('button[data-variant="primary"]').click();
      await acknowledged(page);
    }
  };
  await Promise.all(pages.map(read));
}

export async function proposeAndAgree(proposer: Page, seconder: Page): Promise<void> {
  await button(proposer, "Propose").click();
  await button(seconder, "Agree").click();
}

interface CampaignPlan {
  game: CampaignGameId;
  /** The first is the host. One visitor may be listed for several seats. */
  seats: readonly [Visitor, ...Visitor[]];
  record?: CampaignRecord;
  opening?: Opening;
}

/** Makes a campaign through the API, and starts its next game unless its year is over. No page is opened. */
export async function startCampaign(
  server: TestServer,
  { game, seats, record, opening }: CampaignPlan,
): Promise<{ campaignId: string; tableId: string }> {
  const [host] = seats;
  const options = { windowSeconds: 60 };
  const arranged = record ?? (opening && "state" in opening ? opening.state : undefined);
  const { id: campaignId, invitations } = await host.api("createCampaign", {
    game,
    name: "Tuesday nights",
    edition: arranged?.campaign?.edition,
    options,
  });
  if (record?.campaign.results.length) await server.advance(campaignId, record);
  for (const guest of new Set(seats)) await guest.api("acceptInvitation", { token: invitations.play ?? "" });
  if (record?.campaign.ending) return { campaignId, tableId: "" };
  const { id: tableId } = await host.api("joinNextGame", { campaignId });
  for (const [seat, sitter] of seats.entries()) {
    if (seats.indexOf(sitter) < seat) await sitter.api("takeSeat", { tableId, seat });
    else await sitter.api("joinNextGame", { campaignId });
  }
  if (opening) server.arrange(tableId, opening);
  await host.api("startTable", { tableId });
  return { campaignId, tableId };
}

/** A socket of the visitor's own, with no page behind it. */
export async function programOf(
  server: TestServer,
  { context }: Visitor,
  table: Pick<Table, "id" | "game">,
): Promise<Connection> {
  const program = new Program(server.url);
  program.cookie = (await context.cookies()).map(({ name, value }) => `${name}=${value}`).join("; ");
  return program.follow(table);
}

/** Makes rehearsed moves over each visitor's own socket, as if from another of their devices. */
export async function playMoves(
  server: TestServer,
  table: { id: string; game: CampaignGameId },
  seats: readonly Visitor[],
  moves: readonly Move[],
): Promise<void> {
  const sockets = await Promise.all(seats.map((visitor) => programOf(server, visitor, table)));
  for (const [seat, { prompt, ...command }] of moves) {
    const socket = sockets[seat];
    if (!socket) throw new RangeError(`Nobody has seat ${seat}`);
    await socket.play(seat, prompt === undefined ? command : { ...command, prompt: socket.view.prompt?.id });
    await Promise.all(sockets.map((other) => other.reach(socket.stateId)));
  }
  for (const { socket } of sockets) socket.close();
}
