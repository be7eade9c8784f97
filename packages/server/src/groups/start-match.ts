import { MIN_SEATS } from "@feverline/protocol/limits";
import { problem } from "../basics/problems.ts";
import { newToken } from "../basics/tokens.ts";
import { beginWithOpening } from "../matches/openings.ts";
import { runnersOf } from "../matches/runners.ts";
import { insertMatch } from "../matches/store.ts";
import { noticesFor } from "../matches/waits.ts";
import type { Services } from "../services.ts";
import type { Db } from "../storage/schema.ts";
import { requireSeatsFilled } from "../tables/openings.ts";
import { isEmpty, saveSeats, type TableRecord } from "../tables/record.ts";
import { latestRecord } from "./campaign-records.ts";
import { habitsAt } from "./habits.ts";

/** Starts the game of a table that is waiting, and is locked by this transaction. Its empty seats go. */
export async function startMatch(
  { games, settings }: Services,
  trx: Db,
  waiting: TableRecord,
): Promise<void> {
  requireSeatsFilled(waiting);
  const table = { ...waiting, seats: waiting.seats.filter((seat) => !isEmpty(seat)) };
  if (table.seats.length < MIN_SEATS) {
    throw problem(
      "conflict",
      "A game needs two seats filled. Invite someone, add a bot, or take another seat.",
    );
  }
  const game = games.require(table.game);
  const options = table.campaignId
    ? { record: await latestRecord(trx, table.campaignId), habits: await habitsAt(trx, games, table) }
    : game.options?.(table);
  const setup = { seed: newToken(), runners: runnersOf(table), options };
  const first = table.opening
    ? await beginWithOpening(trx, table, setup, settings.timeZone)
    : (settings.deal?.({ table, setup, engine: game.engine }) ?? game.engine.setup(setup));
  // A position from `deal` knows nothing of who sits here.
  const players = first.state.players.map((player, seat) => ({ ...player, ...setup.runners[seat] }));
  await saveSeats(trx, table.id, table.seats);
  const state = { ...first.state, players };
  await insertMatch(trx, table, { ...first, state });
  await noticesFor(table, undefined, state)?.(trx);
  await trx.updateTable("tables").set({ status: "playing" }).where("id", "=", table.id).execute();
}
