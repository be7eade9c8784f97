import { STRAINS } from "../../outbreak/strains.ts";
import type { Goal } from "../goals.ts";

const FEWEST_EPIDEMICS = 4;
const REGIONS = STRAINS.length;

/** The amendment that makes each thing possible, and how often it is sure to be possible in a game. */
const MEANS: Record<string, { amendment: string; most: number }> = {
  clinic: { amendment: "clinics", most: REGIONS },
  mast: { amendment: "masts", most: REGIONS },
  "net-flock": { amendment: "flyways", most: 4 },
  "answer-rumour": { amendment: "rumours", most: 5 },
  evacuated: { amendment: "monsoon", most: 6 },
  "deliver-doses": { amendment: "cold-chain", most: REGIONS },
  "screen-crowd": { amendment: "festival", most: 12 },
  "join-vigil": { amendment: "vigils", most: 5 },
  muster: { amendment: "volunteers", most: 12 },
  rebuild: { amendment: "rebuilding", most: 12 },
  "light-stoves": { amendment: "freeze", most: 10 },
  flock: { amendment: "flyways", most: 4 },
  promise: { amendment: "promises", most: 2 },
  "set-down-centrifuge": { amendment: "centrifuge", most: 1 },
  "crowd-met": { amendment: "lantern-walk", most: 1 },
  region: { amendment: "hand-over", most: REGIONS },
  "hang-up-key": { amendment: "the-key", most: 1 },
  "light-fire": { amendment: "watch-fires", most: REGIONS },
  hearth: { amendment: "last-round", most: 1 },
  "light-beacon": { amendment: "beacons", most: REGIONS },
};

function tooMany(count: number, most: number): string | undefined {
  return count > most ? `it asks for ${count}, and ${most} is the most there can be` : undefined;
}

function meansFault(thing: string, count: number, amendments: readonly string[]): string | undefined {
  const means = MEANS[thing];
  if (!means) return `nothing in the game counts "${thing}"`;
  return amendments.includes(means.amendment)
    ? tooMany(count, means.most)
    : `it needs the amendment "${means.amendment}", which is not in force`;
}

/** Why the goal cannot be met under these amendments. */
export function goalFault(goal: Goal, amendments: readonly string[]): string | undefined {
  switch (goal.kind) {
    case "cures":
    case "eradicate":
      return tooMany(goal.count, REGIONS);
    case "cure-strain":
      return STRAINS.includes(goal.strain) ? undefined : `there is no strain "${goal.strain}"`;
    case "network":
      return goal.structure === "lab"
        ? tooMany(goal.count, REGIONS)
        : meansFault(goal.structure, goal.count, amendments);
    case "deeds":
      return meansFault(goal.deed, goal.count, amendments);
    case "rebuild":
      return meansFault("rebuild", goal.count, amendments);
    case "clear-regions":
      return tooMany(goal.count, REGIONS) ?? tooMany(goal.epidemics, FEWEST_EPIDEMICS);
    case "hold-out":
      return tooMany(goal.epidemics, FEWEST_EPIDEMICS);
    case "gather":
      return tooMany(goal.cures, REGIONS);
    case "remaining-cures":
      return meansFault("region", 1, amendments);
    case "clear-sky":
      return meansFault("flock", 1, amendments);
    case "promises":
      return meansFault("promise", goal.count, amendments);
    case "none-left":
      return tooMany(goal.epidemics, FEWEST_EPIDEMICS);
    case "reopen":
      return meansFault("rebuild", 1, amendments);
    case "warm":
      return meansFault("light-stoves", 1, amendments) ?? tooMany(goal.epidemics, FEWEST_EPIDEMICS);
    case "reunion":
      return meansFault("hearth", 1, amendments);
    case "reach":
    case "deck-out":
      return undefined;
  }
}
