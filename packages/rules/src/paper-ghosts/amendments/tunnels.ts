import type { CityId } from "../../engine/vocabulary.ts";
import { inquiryOf } from "../inquiry/inquiry.ts";
import type { GhostFacts, GhostModule } from "../state.ts";

/** The far ends of the tunnels that open in this city. */
export function tunnelsFrom(facts: GhostFacts, city: CityId): CityId[] {
  return inquiryOf(facts).tunnels.flatMap(({ from, to }) => (from === city ? to : to === city ? from : []));
}

/** P60: a tunnel is a route for the group's pawns and teams. */
export const tunnels: GhostModule = {
  id: "tunnels",
  hooks: {
    neighbours(cities, { now }, city) {
      const ends = tunnelsFrom(now, city);
      return ends.length === 0 ? cities : [...new Set([...cities, ...ends])].sort();
    },
  },
};
