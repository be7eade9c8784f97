import type { MarkReader } from "../../campaign/markings.ts";
import { AFFILIATIONS } from "../map.ts";
import { countAt, type GhostState } from "../state.ts";

/** A side is tallied by its place among the affiliations, from 1. */
export const ghostMarks: MarkReader<GhostState> = {
  tallies({ surveillance, affiliations, dossier }) {
    const { permanent = [], burns = [] } = dossier ?? {};
    return [
      ...Object.entries(surveillance).map(([city, count]) => ({ mark: "surveillance", city, count })),
      ...Object.entries(affiliations).map(([city, side]) => ({
        mark: "side",
        city,
        count: AFFILIATIONS.indexOf(side) + 1,
      })),
      ...permanent.map((city) => ({ mark: "safehouse", city, count: 1 })),
      ...burns.map(({ alias, city }) => ({ mark: `burn/${alias}`, city, count: 1 })),
    ];
  },
  how({ mark, city, from, count }, { command, state }, earlier) {
    if (mark === "side") return "summit";
    if (mark.startsWith("burn/")) return "burned";
    if (command?.do === "call-on") return "ghost";
    // P43: once, as the game ends.
    const isAftermath = state.result && !earlier.some(({ how }) => how === "incident");
    return mark === "surveillance" && count > from && isAftermath && countAt(state.incidents, city) > 0
      ? "incident"
      : undefined;
  },
};
