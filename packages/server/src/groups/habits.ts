import type { Selectable } from "kysely";
import type { Games } from "../matches/games.ts";
import { loadMatch } from "../matches/store.ts";
import type { Db, Schema } from "../storage/schema.ts";
import type { SeatRecord, TableRecord } from "../tables/record.ts";

/** Every seat of a campaign's finished games, the latest game first. `games` counts that game too. */
export function pastSeats(
  db: Db,
  campaignId: string,
): Promise<(Selectable<Schema["seats"]> & { games: number })[]> {
  return db
    .selectFrom("campaign_records")
    .innerJoin("seats", "seats.table_id", "campaign_records.table_id")
    .selectAll("seats")
    .select("games")
    .where("campaign_id", "=", campaignId)
    .orderBy("games", "desc")
    .orderBy("seat")
    .execute();
}

/**
 * C14: for each seat, what its person chose when they last played. Bots count as one person. A character goes to
 * whoever played them last.
 */
export async function habitsAt(
  db: Db,
  games: Games,
  { game, campaignId, seats }: Pick<TableRecord, "game" | "campaignId"> & { seats: readonly SeatRecord[] },
): Promise<string[][]> {
  const past = campaignId ? await pastSeats(db, campaignId) : [];
  const owners = seats.map(({ person }) => person?.id ?? null);
  const sources = owners.map((owner, seat) => {
    const own = past.filter(({ person_id }) => person_id === owner);
    const nth = owners.slice(0, seat).filter((other) => other === owner).length;
    return own.filter(({ table_id }) => table_id === own[0]?.table_id)[nth];
  });
  const habits: string[][] = seats.map(() => []);
  for (const source of past.filter((one) => sources.includes(one))) {
    const state = (await loadMatch(db, source.table_id, undefined))?.match.state;
    const chosen = state ? games.campaign(game).habits(state, source.seat) : [];
    if (!habits.some(([character]) => character === chosen[0])) habits[sources.indexOf(source)] = chosen;
  }
  return habits;
}
