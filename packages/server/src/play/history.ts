import type { Frame, History, Log, LogEntry } from "@feverline/protocol/history";
import { LIMITS } from "@feverline/protocol/limits";
import type { Engine } from "@feverline/rules/engine/game";
import { REPLAY, type State, type View, type Viewer } from "@feverline/rules/engine/state";
import { diff } from "../basics/diff.ts";
import { problem } from "../basics/problems.ts";
import { statesOf } from "../matches/past.ts";
import { runnerNamer } from "../matches/runners.ts";
import type { Caller, Feature, Services } from "../services.ts";
import type { Db } from "../storage/schema.ts";
import { accessToMatch } from "../tables/access.ts";
import { loadTable, type TableRecord } from "../tables/record.ts";
import { admitToGame } from "../tables/sightings.ts";

interface Reading {
  table: TableRecord;
  engine: Engine;
  viewer: Viewer;
}

/** History is stored as patches of the state, and filtered for each viewer as it is read. No command is run again. */
export function history({ db, games }: Services): Feature {
  async function open(tableId: string, { session }: Caller, as?: "spectator"): Promise<Reading> {
    const table = await loadTable(db, tableId);
    const { seats } = accessToMatch(table, { personId: session?.person.id, asSpectator: as === "spectator" });
    if (table.status !== "waiting") await admitToGame(db, table, session?.person.id);
    return { table, engine: games.require(table.game).engine, viewer: { seats } };
  }

  return {
    routes: {
      getLog: async ({ tableId, from = 0, as }, caller) => readLog(db, await open(tableId, caller, as), from),
      getHistory: async ({ tableId, from = 0 }, caller) => readHistory(db, await open(tableId, caller), from),
      getReplay: async ({ tableId, from = 0 }, caller) => {
        const reading = await open(tableId, caller);
        if (reading.table.status !== "over")
          throw problem("conflict", "The replay opens when the game is over.");
        return readHistory(db, { ...reading, viewer: REPLAY }, from);
      },
    },
  };
}

async function readLog(db: Db, reading: Reading, from: number): Promise<Log> {
  const entries: LogEntry[] = [];
  const more = await walk(db, reading, from, (entry) => entries.push(entry));
  return { entries, more };
}

async function readHistory(db: Db, reading: Reading, from: number): Promise<History> {
  const frames: Frame[] = [];
  let first: View | undefined;
  let last: View | undefined;
  const more = await walk(db, reading, from, (entry, state) => {
    // A view shares memory with the state, which the next patch changes in place.
    const view: View = JSON.parse(JSON.stringify(reading.engine.view(state, reading.viewer)));
    frames.push({ ...entry, patch: last ? diff(last, view) : [] });
    first ??= view;
    last = view;
  });
  if (!first) throw problem("not-found", "The game has not got that far.");
  return { view: first, frames, more };
}

/** Visits a page of states, and says whether there are more. */
async function walk(
  db: Db,
  { table, engine, viewer }: Reading,
  from: number,
  visit: (entry: LogEntry, state: State) => void,
): Promise<boolean> {
  // It may have started since it was loaded, and this reader has not been admitted to the game.
  if (table.status === "waiting") return false;
  const named = runnerNamer(table);
  for await (const { stateId, state, at, events: unfiltered } of statesOf(db, table.id, from)) {
    if (stateId === from + LIMITS.historyFrames) return true;
    const events = engine.filterEvents(state, unfiltered, viewer);
    const beginsTurn = events.some(({ type }) => type === "turn-started");
    const runners = beginsTurn && { runners: state.players.map(named) };
    visit({ stateID: stateId, at: at.toISOString(), events, ...runners }, state);
  }
  return false;
}
