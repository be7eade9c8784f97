import { type Board, defineMap, type MapData } from "./board.ts";
import data from "./world-data.json" with { type: "json" };

/** The outbreak games' map. Populations are rough metro figures, used only to pick the first player. */
export const world: Board = defineMap(data as MapData & { id: string });
