import { boardOf } from "@feverline/rules/map/board";
import { amendmentModules, firstAmendments } from "@feverline/rules/paper-ghosts/amendments/all";
import { paperGhosts } from "@feverline/rules/paper-ghosts/game";
import { paperGhostsStage } from "@feverline/rules/paper-ghosts/scenario";
import { commonPlugin } from "../../../table/common/plugin.ts";
import { assembleKit } from "../../../table/plugin/kit.ts";
import own from "../table.tsx";

const PLUGINS = import.meta.glob("../**/*.table.{ts,tsx}", { import: "default", eager: true });

const needsInquiry = (path) =>
  amendmentModules.some(
    (module) => !firstAmendments.includes(module) && path.includes(`/${module.id}.table.`),
  );
const unsealed = Object.entries(PLUGINS).flatMap(([path, plugin]) => (needsInquiry(path) ? [] : plugin));

/** With every event unsealed, and every amendment that can be in force outside a campaign. */
const KIT = assembleKit([commonPlugin, ...own, ...unsealed]);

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
