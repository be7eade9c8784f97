import type { Situation } from "@feverline/bots/strategy";
import type { GameEvent } from "@feverline/rules/engine/vocabulary";
import type { Match } from "../matches/match.ts";
import type { Room } from "../rooms/room.ts";

/** More commands than a turn has, bar one spent undoing. */
const RECENT_COMMANDS = 60;

/** A seat's view and what it was told in this turn: all that a bot or a hint is given. A hint sees all its asker's `seats`. */
export async function situationOf(
  { id, db, game }: Room,
  { state, stateId }: Match,
  seat: number,
  seats: readonly number[] = [seat],
): Promise<Situation> {
  const rows = await db
    .selectFrom("commands")
    .select("events")
    .where("table_id", "=", id)
    .where("state_id", ">", stateId - RECENT_COMMANDS)
    .where("state_id", "<=", stateId)
    .orderBy("state_id")
    .execute();
  const recent = rows.flatMap(({ events }): GameEvent[] => JSON.parse(events));
  const turnStart = recent.findLastIndex(({ type }) => type === "turn-started");
  const viewer = { seats };
  const events = game.engine.filterEvents(state, recent.slice(Math.max(turnStart, 0)), viewer);
  return { view: game.engine.view(state, viewer), seat, events, seed: id };
}
