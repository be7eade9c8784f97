import { hooks } from "@feverline/rules/engine/rules";
import type { CityId } from "@feverline/rules/engine/vocabulary";
import { type Board, cityAt } from "@feverline/rules/map/board";
import type { OutbreakLook } from "@feverline/rules/outbreak/state";
import { STRAINS, strainOf } from "@feverline/rules/outbreak/strains";
import { tollFor } from "@feverline/rules/play/drive";
import { checkJourney, neighboursOf } from "@feverline/rules/play/pawns";
import { distanceTable, type Leg } from "../../counting/distances.ts";

/** A card paid as a toll is reckoned as this many steps. */
const STEPS_PER_TOLL_CARD = 2;
const MAX_REMEMBERED = 64;

/** A drive that costs cards. */
export interface Gate {
  from: number;
  to: number;
  count: number;
  /** The cities whose cards it takes. */
  accepted: number[];
}

/** The map as the rules in force make it. Cities are their indexes on the board, strains theirs in `STRAINS`. */
export interface Geography {
  count: number;
  strain: Int32Array;
  neighbours: number[][];
  /** Routes between two cities, whether or not a pawn may take them. */
  routes: Int32Array;
  /** Steps by drives that cost no card, at `from * count + to`. */
  drive: Int32Array;
  /** The same with the gates open, for estimates. */
  reach: Int32Array;
  gates: Gate[];
}

interface Survey {
  neighbours: number[][];
  free: Leg[];
  gates: Gate[];
}

export function indexOf(board: Board, city: CityId): number {
  return cityAt(board, city).index;
}

function survey(look: OutbreakLook): Survey {
  const { board, seat } = look;
  const found: Survey = { neighbours: [], free: [], gates: [] };
  for (const { id, index: from } of board.cities) {
    const neighbours = neighboursOf(look, id);
    found.neighbours.push(neighbours.map((city) => indexOf(board, city)));
    for (const city of hooks(look, "crossings").flatMap((hook) => hook(look, id))) {
      found.free.push({ from, to: indexOf(board, city), length: 1 });
    }
    for (const city of neighbours) {
      const journey = { how: "drive", by: seat, pawn: seat, from: id, to: city };
      if (checkJourney(look, journey)) continue;
      const toll = tollFor(look, journey);
      const to = indexOf(board, city);
      const accepted = toll ? board.ids.filter(toll.accepts).map((card) => indexOf(board, card)) : [];
      if (toll) found.gates.push({ from, to, count: toll.count, accepted });
      else found.free.push({ from, to, length: 1 });
    }
  }
  return found;
}

function measure(board: Board, { neighbours, free, gates }: Survey): Geography {
  const count = board.cities.length;
  const drive = distanceTable(count, free);
  const tolled = gates.map(({ from, to, count: cards }) => ({
    from,
    to,
    length: 1 + STEPS_PER_TOLL_CARD * cards,
  }));
  const reach = gates.length === 0 ? drive : distanceTable(count, [...free, ...tolled]);
  const strain = Int32Array.from(board.ids, (city) => STRAINS.indexOf(strainOf(board, city)));
  const all = neighbours.flatMap((cities, from) => cities.map((to) => ({ from, to, length: 1 })));
  const routes = all.length === free.length ? drive : distanceTable(count, all);
  return { count, strain, neighbours, routes, drive, reach, gates };
}

const remembered = new WeakMap<Board, Map<string, Geography>>();

function keyOf({ neighbours, free, gates }: Survey): string {
  return `${neighbours.join(";")}/${free.map(({ to }) => to).join()}/${JSON.stringify(gates)}`;
}

export function geographyOf(look: OutbreakLook): Geography {
  const changeable = (["neighbours", "toll", "barsJourney"] as const).some(
    (name) => hooks(look, name).length > 0,
  );
  const surveyed = changeable ? survey(look) : undefined;
  const key = surveyed ? keyOf(surveyed) : "";
  const known = remembered.get(look.board) ?? new Map<string, Geography>();
  const geography = known.get(key) ?? measure(look.board, surveyed ?? survey(look));
  if (known.size >= MAX_REMEMBERED) known.clear();
  remembered.set(look.board, known.set(key, geography));
  return geography;
}
