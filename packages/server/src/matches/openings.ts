import { openState } from "@feverline/rules/engine/format";
import { type Advance, awaited, type Setup } from "@feverline/rules/engine/game";
import type { State } from "@feverline/rules/engine/state";
import type { OutbreakState } from "@feverline/rules/outbreak/state";
import { newPlayer } from "@feverline/rules/play/blank";
import { rapidResponse } from "@feverline/rules/rapid-response/game";
import type { RapidResponseOptions } from "@feverline/rules/rapid-response/setup";
import { problem } from "../basics/problems.ts";
import { hashToken } from "../basics/tokens.ts";
import type { Db } from "../storage/schema.ts";
import { todaysDeal } from "../tables/daily-deal.ts";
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

/** Every table of one deal also gets the same characters, where nobody chooses. Those give no card away. */
export function setUpDeal(
  deal: string,
  setup: Omit<Setup<RapidResponseOptions>, "seed">,
): Advance<OutbreakState> {
  return rapidResponse.setup({ ...setup, seed: hashToken(deal), options: { ...setup.options, deal } });
}

/** The first state of a table that has an opening. Everyone who is seated has now played its deal. */
export async function beginWithOpening(
  trx: Db,
  table: TableRecord,
  setup: Setup<unknown>,
  timeZone: string,
): Promise<Advance<State>> {
  const deal = table.opening?.kind === "daily" ? await enterDaily(trx, table, timeZone) : table.deal;
  await admitPlayers(trx, { ...table, deal, status: "playing" });
  const state = await openingState(trx, table.id);
  if (!state) return setUpDeal(deal ?? "", setup as Setup<RapidResponseOptions>);
  return {
    state: withStopForEvents({ ...(state as OutbreakState), players: setup.runners.map(newPlayer) }),
    events: [{ type: "turn-started", seat: state.active, turn: state.turn }],
  };
}

/** A bot plays on at once. If the moment is a bot's, people who hold an event are asked before the infect step. */
function withStopForEvents(state: OutbreakState): OutbreakState {
  const { players, prompt } = state;
  if (awaited(state).some((seat) => !players[seat]?.bot)) return state;
  const holdsEvent = (seat: number): boolean =>
    rapidResponse
      .legal(rapidResponse.view(state, { seats: [seat] }), seat)
      .some((move) => move.do === "play");
  const asked = players.flatMap(({ bot }, seat) => (!bot && holdsEvent(seat) ? seat : []));
  if (prompt?.kind === "window")
    return { ...state, prompt: { ...prompt, seats: [...prompt.seats, ...asked] } };
  return {
    ...state,
    players: players.map((player, seat) => ({ ...player, stopOnce: asked.includes(seat) })),
  };
}

/** A game belongs to the day on which it starts, whenever its table was opened. */
async function enterDaily(trx: Db, { id, seats }: TableRecord, timeZone: string): Promise<string> {
  if (!seats.some(({ person }) => person))
    throw problem("conflict", "The daily deal needs a person in a seat.");
  const { day, deal } = await todaysDeal(trx, timeZone);
  await trx.updateTable("tables").set({ deal }).where("id", "=", id).execute();
  await trx
    .insertInto("daily_games")
    .values({ table_id: id, day, with_bots: seats.some(({ bot }) => bot) })
    .execute();
  return deal;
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
