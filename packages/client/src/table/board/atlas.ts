import type { Board } from "@feverline/rules/map/board";
import { type Chart, drawChart } from "../map/chart.ts";
import { WORLD_PROJECTION } from "../map/projection.ts";
import worldLandUrl from "../map/world-land.svg";
import { lastWord } from "../plugin/kit.ts";
import type { TableScene } from "../scene.ts";

const WORLD = { projection: WORLD_PROJECTION, landUrl: worldLandUrl };
const charts = new WeakMap<Board, Chart>();

export function atlasOf(scene: TableScene): { chart: Chart; landUrl: string } {
  const { projection, landUrl } = lastWord(scene, (plugin) => plugin.atlas) ?? WORLD;
  const known = charts.get(scene.board);
  const chart = known?.projection === projection ? known : drawChart(scene.board, projection);
  charts.set(scene.board, chart);
  return { chart, landUrl };
}
