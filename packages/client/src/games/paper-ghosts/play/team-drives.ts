import type { CityId, CommandOf, SeatId } from "@feverline/rules/engine/vocabulary";
import type { Team } from "@feverline/rules/paper-ghosts/state";
import { neighboursOf } from "@feverline/rules/play/pawns";
import { ground, whyNot } from "../../../table/scene.ts";
import type { GhostTable } from "../plugin.ts";

export type TeamDrive = CommandOf<"drive-team">;

export function stopsOf({ via = [], to }: TeamDrive): CityId[] {
  return [...via, to];
}

/** The shortest legal drive to each city that the team can reach in this turn, nearest first. */
export function teamDrives(scene: GhostTable, seat: SeatId, { affiliation, city: from }: Team): TeamDrive[] {
  const roads = new Map<CityId, CityId[]>([[from, []]]);
  const drives: TeamDrive[] = [];
  for (const [city, via] of roads) {
    for (const to of neighboursOf(ground(scene), city)) {
      const drive: TeamDrive = { do: "drive-team", affiliation, from, to, ...(via.length > 0 && { via }) };
      if (roads.has(to) || whyNot(scene, seat, drive)) continue;
      roads.set(to, stopsOf(drive));
      drives.push(drive);
    }
  }
  return drives;
}
