import { type Annal, type AnnalKind, recall } from "../campaign/annals.ts";
import type { Position } from "../engine/state.ts";

declare module "../campaign/annals.ts" {
  interface AnnalKinds {
    /** `about` is the strain, for these two. */
    cured: true;
    eradicated: true;
    outbreak: true;
    "lab-lost": true;
    /** The story has told how this city took its outbreaks. */
    "heard-from": true;
    /** An outbreak in a city that this character had left at three cases, in the same turn. */
    "walked-out": true;
    /** `about` is the scar. */
    scarred: true;
    retired: true;
    "first-call": true;
    complaint: true;
    "flock-netted": true;
    "rumour-answered": true;
    /** Its character was the nearest, as is that of the next two. */
    "rumour-unanswered": true;
    "left-behind": true;
    "crowd-unfollowed": true;
    /** Its city is the one whose roofs they were taken from. */
    landed: true;
    delivered: true;
    spoiled: true;
    "beacon-lit": true;
    /** `about` is what was asked for, for these three. */
    "promise-kept": true;
    "promise-broken": true;
    "call-refused": true;
    /** A city rang. `about` is its reason. */
    called: true;
    "owned-up": true;
    /** A character asked to go home. `about` says what came of it. */
    "went-home": true;
    /** `about` is the helper's name. */
    trusted: true;
    /** `about` is the name that the group gave it, if any. */
    "clinic-kept": true;
    "mast-kept": true;
    /** `about` is the line's other end, for these three. */
    "river-used": true;
    "river-kept": true;
    "flyway-kept": true;
    flooded: true;
    "centrifuge-housed": true;
    "crowd-met": true;
    /** `about` is the standing order, and the city is the region's most treated. */
    "handed-over": true;
    "outbreak-averted": true;
    /** `about` is the kind of the entry, for these three. */
    scandal: true;
    "read-out": true;
    withheld: true;
    /** The city that October is to reopen. */
    surveyed: true;
    "lab-shut": true;
    "key-housed": true;
    /** A mark that the story made. `about` is `panic`, `calm`, `starting-lab` or a standing event. */
    marked: true;
    /** An upgrade that the group put on a city. `about` is `starting-lab` or a standing event. */
    upgraded: true;
    /** Play lowered a city's panic. `about` is the module or event that did it. */
    calmed: true;
  }
}

/** What went right. */
export const LEFT_PAGE: readonly AnnalKind[] = [
  "eradicated",
  "flock-netted",
  "promise-kept",
  "owned-up",
  "landed",
  "centrifuge-housed",
  "delivered",
  "crowd-met",
  "key-housed",
  "beacon-lit",
];

/** What went wrong. */
export const RIGHT_PAGE: readonly AnnalKind[] = [
  "complaint",
  "walked-out",
  "lab-lost",
  "promise-broken",
  "rumour-unanswered",
  "left-behind",
  "spoiled",
  "crowd-unfollowed",
];

/** L18: the two pages, oldest entry first. It reads a state, a view or a record. */
export function ledgerOf(position: Pick<Position, "campaign">): { left: Annal[]; right: Annal[] } {
  return { left: recall(position, { kinds: LEFT_PAGE }), right: recall(position, { kinds: RIGHT_PAGE }) };
}
