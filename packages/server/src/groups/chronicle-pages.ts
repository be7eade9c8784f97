import type { ChroniclePage } from "@feverline/protocol/chronicle";
import { type Account, Onlooker, type ViewWithObjectives } from "@feverline/rules/campaign/account";
import { openRecord } from "@feverline/rules/campaign/campaign";
import { SPECTATOR } from "@feverline/rules/engine/state";
import { isOutage } from "../basics/failures.ts";
import type { Games, HostedGame } from "../matches/games.ts";
import { statesOf } from "../matches/past.ts";
import type { Db } from "../storage/schema.ts";
import { musteredRecords } from "./campaign-records.ts";
import type { StoredCampaign } from "./campaign-store.ts";

/** Without `currentTableId`, it is as its last finished game left it. */
type PlayedCampaign = Pick<StoredCampaign, "id" | "game" | "gamesPlayed"> & {
  currentTableId?: string | null;
};

async function accountOf(db: Db, { engine, witness }: HostedGame, tableId: string): Promise<Account | null> {
  if (!witness) return null;
  const onlooker = new Onlooker(witness);
  for await (const { state, events } of statesOf(db, tableId, 0)) {
    const view = engine.view(state, SPECTATOR) as ViewWithObjectives;
    onlooker.see(view, engine.filterEvents(state, events, SPECTATOR));
  }
  return onlooker.account;
}

export async function insertPage(
  db: Db,
  campaignId: string,
  game: number,
  page: ChroniclePage,
): Promise<void> {
  await db
    .insertInto("chronicle_pages")
    .values({ campaign_id: campaignId, game, page: JSON.stringify(page) })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

async function writePage(
  db: Db,
  hosted: HostedGame,
  campaignId: string,
  game: number,
): Promise<ChroniclePage | null> {
  const row = await db
    .selectFrom("campaign_records")
    .select(["record", "table_id"])
    .where("campaign_id", "=", campaignId)
    .where("games", "=", game + 1)
    .executeTakeFirst();
  if (!row) return null;
  const { marks } = openRecord(JSON.parse(row.record));
  try {
    const page = { marks, account: row.table_id === null ? null : await accountOf(db, hosted, row.table_id) };
    await insertPage(db, campaignId, game, page);
    return page;
  } catch (error) {
    if (isOutage(error)) throw error;
    // A match that cannot be read must not keep its year from being exported. It is tried again next time.
    return { marks, account: null };
  }
}

/**
 * One for each finished game. A page is written when it is first asked for, from that game's record and match. So
 * closing a game waits for none of this, and a campaign that an earlier release stored gets its pages too.
 */
export async function chroniclePages(
  { db, games }: { db: Db; games: Games },
  { id, game, gamesPlayed, currentTableId = null }: PlayedCampaign,
): Promise<(ChroniclePage | null)[]> {
  const rows = await db.selectFrom("chronicle_pages").selectAll().where("campaign_id", "=", id).execute();
  const pages: (ChroniclePage | null)[] = [];
  for (let index = 0; index < gamesPlayed; index++) {
    const stored = rows.find((row) => row.game === index);
    pages.push(stored ? JSON.parse(stored.page) : await writePage(db, games.require(game), id, index));
  }
  // Upgrades can be taken back before the next game, and the record of their own game does not change.
  for (const { campaign, marks } of await musteredRecords(db, id, currentTableId)) {
    const page = pages[campaign.results.length - 1];
    if (page) page.marks = marks;
  }
  return pages;
}
