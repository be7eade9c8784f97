import { openState } from "@feverline/rules/engine/format";
import type { Advance, Engine, Setup } from "@feverline/rules/engine/game";
import type { State } from "@feverline/rules/engine/state";
import { newPlayer } from "@feverline/rules/play/blank";
import { problem } from "../basics/problems.ts";
import type { Db } from "../storage/schema.ts";
import type { TableRecord } from "../tables/record.ts";
import { admitToGame, barTo, isSecret, lockDeal, sightingsOf } from "../tables/sightings.ts";

/** The whole state at which a table opens, if that is a moment of another game. */
export async function openingState(db: Db, tableId: string): Promise<State | undefined> {
  const row = await db
    .selectFrom("tables")
    .select("opening_state")
    .where("id", "=", tableId)
    .executeTakeFirst();
  return row?.opening_state ? openState(JSON.parse(row.opening_state)) : undefined;
}

/** The first state of a table that has an opening. Everyone who is seated has now played its deal. */
export async function beginWithOpening(
  trx: Db,
  table: TableRecord,
  engine: Engine,
  setup: Setup<unknown>,
): Promise<Advance<State>> {
  const { deal } = table;
  await admitPlayers(trx, { ...table, status: "playing" });
  const state = await openingState(trx, table.id);
  if (!state) return engine.setup({ ...setup, options: { ...(setup.options as object), deal } });
  return {
    state: { ...state, players: setup.runners.map(newPlayer) },
    events: [{ type: "turn-started", seat: state.active, turn: state.turn }],
  };
}

async function admitPlayers(trx: Db, table: TableRecord): Promise<void> {
  const { deal, seats } = table;
  const secret = (await isSecret(trx, deal)) ? deal : null;
  if (secret) await lockDeal(trx, secret);
  for (const { id, name } of seats.flatMap(({ person }) => person ?? [])) {
    if (secret && barTo(table, id, await sightingsOf(trx, secret, id))) {
      throw problem("conflict", `${name} has to finish their own game of the daily deal first.`);
    }
    await admitToGame(trx, table, id);
  }
}
