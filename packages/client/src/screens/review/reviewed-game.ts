import type { Table } from "@feverline/protocol/table";
import { boardOf } from "@feverline/rules/map/board";
import { api } from "../../connection/api.ts";
import { readTimeline, type Timeline } from "../../connection/timeline.ts";
import { loadKit } from "../../table/plugin/load.ts";
import type { TableScene } from "../../table/scene.ts";
import { type Games, gameOf } from "../manifest/games.ts";
import type { GameSummary } from "../manifest/summary.ts";

/** The replay that a review's state ids point into, and all that it takes to draw and word it. */
export interface ReviewedGame {
  table: Table;
  timeline: Timeline;
  summary: GameSummary | undefined;
  sceneAt(stateID: number): TableScene;
}

export async function loadReviewedGame(games: Games, tableId: string): Promise<ReviewedGame> {
  const [table, timeline] = await Promise.all([
    api("getTable", { tableId }),
    readTimeline((from) => api("getReplay", { tableId, from })),
  ]);
  const game = gameOf(games, table.game);
  const [first] = timeline;
  const [engine, kit, summary] = await Promise.all([
    game.engine(first.view),
    loadKit(game, first.view),
    game.summary?.(),
  ]);
  return {
    table,
    timeline,
    summary: summary?.default,
    sceneAt(stateID) {
      const { view } = timeline.findLast((moment) => moment.stateID <= stateID) ?? first;
      // A review is of the team's game: it names characters, and never people.
      return { view, engine, kit, board: boardOf(view), names: [], options: { odds: true, hints: false } };
    },
  };
}
