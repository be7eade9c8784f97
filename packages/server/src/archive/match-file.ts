import { GameId, type Person, StateId, Timestamp, Title } from "@feverline/protocol/basics";
import { DEFAULT_OPTIONS } from "@feverline/protocol/defaults";
import { MAX_SEATS, MIN_SEATS } from "@feverline/protocol/limits";
import { BotLevel, Opening, TableOptions } from "@feverline/protocol/table";
import { openState, STATE_FORMAT } from "@feverline/rules/engine/format";
import { awaited, type Engine } from "@feverline/rules/engine/game";
import type { State } from "@feverline/rules/engine/state";
import { z } from "zod";
import { problem } from "../basics/problems.ts";
import { newId } from "../basics/tokens.ts";
import type { Games } from "../matches/games.ts";
import { openingState } from "../matches/openings.ts";
import type { Db } from "../storage/schema.ts";
import { insertTable } from "../tables/insert.ts";
import { EMPTY_SEAT, loadTable } from "../tables/record.ts";
import { parsePart, seal, TOO_NEW } from "./envelope.ts";
import { FiledName } from "./filed-name.ts";
import { badFile } from "./files.ts";

const ROWS_PER_INSERT = 500;

const StoredState = z.looseObject({ format: z.int().min(1) });

const MatchFile = z.object({
  game: GameId,
  name: Title,
  options: TableOptions.partial(),
  /** The host first. */
  people: z.array(FiledName).min(1),
  seats: z
    .array(z.object({ person: z.int().min(0).nullable(), bot: BotLevel.nullable() }))
    .min(MIN_SEATS)
    .max(MAX_SEATS),
  state: StoredState,
  /** These tie it to the other games of its deal, and to the moment that it went on from. */
  deal: z
    .string()
    .regex(/^[0-9a-f]{32}$/)
    .optional(),
  opening: Opening.refine(({ kind }) => kind !== "daily", "cannot be the daily deal").optional(),
  openingState: StoredState.optional(),
  history: z
    .array(
      z.object({
        state_id: StateId,
        seat: z.int().min(-1).max(MAX_SEATS),
        command: z.string().nullable(),
        events: z.string(),
        keyframe: z.string().nullable(),
        patch: z.string().nullable(),
        at: Timestamp,
      }),
    )
    .min(1),
});
type MatchFile = z.infer<typeof MatchFile>;

/** A single game with its history. It holds the decks and every hand, so it is for an operator alone. */
export async function exportMatch(db: Db, tableId: string): Promise<string> {
  const { game, name, options, host, seats, campaignId, deal, opening } = await loadTable(db, tableId);
  if (campaignId) throw problem("conflict", `That game belongs to a campaign. Export ${campaignId} instead.`);
  const match = await db.selectFrom("matches").selectAll().where("table_id", "=", tableId).executeTakeFirst();
  if (!match) throw problem("conflict", "That table's game has not started.");
  const history = await db
    .selectFrom("commands")
    .select(["state_id", "seat", "command", "events", "keyframe", "patch", "at"])
    .where("table_id", "=", tableId)
    .where("state_id", "<=", match.state_id)
    .orderBy("state_id")
    .execute();
  const people = new Map(
    [host, ...seats.flatMap(({ person }) => person ?? [])].map((one) => [one.id, one.name]),
  );
  const first = await openingState(db, tableId);
  return seal("match", {
    game,
    name,
    options,
    people: [...people.values()],
    seats: seats.map(({ person, bot }) => ({ person: person && [...people.keys()].indexOf(person.id), bot })),
    state: JSON.parse(match.snapshot),
    ...(deal && { deal }),
    // A copy has no place in a day's results.
    ...(opening && { opening: opening.kind === "daily" ? { kind: "link" } : opening }),
    ...(first && { openingState: { ...first } }),
    history: history.map((row) => ({ ...row, at: row.at.toISOString() })),
  } satisfies MatchFile);
}

function canBePlayed(engine: Engine, state: State): boolean {
  try {
    const view = engine.view(state, { seats: [...state.seats.keys()] });
    return state.phase === "over" || awaited(view).some((seat) => engine.legal(view, seat).length > 0);
  } catch {
    return false;
  }
}

function faultIn(
  engine: Engine,
  { game, people, seats, history }: MatchFile,
  state: State,
): string | undefined {
  if (state.game !== game || !canBePlayed(engine, state)) return "its position cannot be played";
  if (state.seats.length !== seats.length) return "its seats and its position disagree";
  if (seats.some(({ person }) => person !== null && person >= people.length))
    return "a seat's person is missing";
  const whole = history.every(
    (row, index) => row.state_id === index && (row.keyframe === null) !== (row.patch === null),
  );
  return whole && history[0]?.keyframe ? undefined : "its history has a gap";
}

/** Gives the new table's id, and a new person for each that it had, the host first. */
export async function importMatch(
  trx: Db,
  games: Games,
  content: unknown,
): Promise<{ id: string; people: Person[] }> {
  const file = parsePart(MatchFile, content, "content");
  if (file.state.format > STATE_FORMAT) throw badFile(TOO_NEW);
  const state = openState(file.state);
  const fault = faultIn(games.require(file.game).engine, file, state);
  if (fault) throw badFile(`The match is inconsistent: ${fault}.`);

  const people = file.people.map((name) => ({ id: newId(), name }));
  await trx.insertInto("people").values(people).execute();
  const id = await insertTable(trx, {
    game: file.game,
    name: file.name,
    host: people[0] as Person,
    options: { ...DEFAULT_OPTIONS, ...file.options, listed: false },
    seats: file.seats.map(({ person, bot }) => ({
      ...EMPTY_SEAT,
      person: people[person ?? -1] ?? null,
      bot,
    })),
    members: people.map((person) => ({ ...person, role: "player" })),
    campaignId: null,
  });
  const stateId = file.history.length - 1;
  await trx
    .insertInto("matches")
    .values({
      table_id: id,
      state_id: stateId,
      moved_state_id: stateId,
      snapshot: JSON.stringify(file.state),
      awaited: [...awaited(state)],
      deadline: null,
      due_at: null,
    })
    .execute();
  for (let first = 0; first < file.history.length; first += ROWS_PER_INSERT) {
    const rows = file.history.slice(first, first + ROWS_PER_INSERT);
    await trx
      .insertInto("commands")
      .values(rows.map((row) => ({ ...row, table_id: id, at: new Date(row.at) })))
      .execute();
  }
  const over = state.phase === "over";
  await trx
    .updateTable("tables")
    .set({
      status: over ? "over" : "playing",
      result: over ? JSON.stringify(state.result) : null,
      deal: file.deal ?? null,
      opening: file.opening ? JSON.stringify(file.opening) : null,
      opening_state: file.openingState ? JSON.stringify(file.openingState) : null,
    })
    .where("id", "=", id)
    .execute();
  return { id, people };
}
