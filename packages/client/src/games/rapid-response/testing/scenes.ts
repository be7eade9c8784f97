import { boardOf } from "@feverline/rules/map/board";
import { rapidResponse } from "@feverline/rules/rapid-response/game";
import { rapidResponseStage } from "@feverline/rules/rapid-response/scenario";
import { commonPlugin } from "../../../table/common/plugin.ts";
import { assembleKit } from "../../../table/plugin/kit.ts";
import { outbreakPlugin } from "../../outbreak/table/plugin.tsx";

const OUTBREAK_KIT = assembleKit([commonPlugin, outbreakPlugin]);

export function stateFrom(position) {
  return rapidResponseStage.load({ game: "rapid-response", ...position });
}

export function sceneOf(state, seats = [0], kit = OUTBREAK_KIT) {
  const view = rapidResponse.view(state, { seats });
  return {
    view,
    kit,
    board: boardOf(view),
    engine: rapidResponse,
    names: [],
    options: { odds: true, hints: true },
  };
}
