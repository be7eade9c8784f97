import { boardOf } from "@feverline/rules/map/board";
import { paperGhosts } from "@feverline/rules/paper-ghosts/game";
import { paperGhostsStage } from "@feverline/rules/paper-ghosts/scenario";
import { commonPlugin } from "../../../table/common/plugin.ts";
import { assembleKit } from "../../../table/plugin/kit.ts";
import own from "../table.tsx";

const PLUGINS = import.meta.glob("../**/*.table.{ts,tsx}", { import: "default", eager: true });

/** With every amendment and event unsealed. */
const KIT = assembleKit([commonPlugin, ...own, ...Object.values(PLUGINS).flat()]);

export function sceneOf(state, seats = [0]) {
  const view = paperGhosts.view(state, { seats });
  return {
    view,
    kit: KIT,
    board: boardOf(view),
    engine: paperGhosts,
    names: [],
    options: { odds: true, hints: true },
  };
}

/** Seat 0's view of a scenario's position. */
export function sceneFrom(position) {
  return sceneOf(paperGhostsStage.load({ game: "paper-ghosts", ...position }));
}
