import { type Annal, recall } from "@feverline/rules/campaign/annals";
import type { Vocabulary } from "@feverline/rules/campaign/game";
import { rosterEntryOf } from "@feverline/rules/campaign/record";
import type { GhostState } from "@feverline/rules/paper-ghosts/state";
import { endingOf } from "./eleven.ts";

function seenOff(now: GhostState, place: string): Annal | undefined {
  return recall(now, { kinds: ["ghost-seen-off"] })[Number(place) - 1];
}

/** The words whose text is the story's own, and so is kept out of the rules. */
export const words: Vocabulary<GhostState>["words"] = {
  /** These two take a place in the order in which the ghosts were seen off, from 1. */
  "seen-off": ({ now }, place) => seenOff(now, place)?.about,
  goodbye({ now }, place) {
    const { about = "", character = null } = seenOff(now, place) ?? {};
    const mourner = rosterEntryOf(now, character)?.name;
    return mourner && endingOf(about, mourner);
  },
  prisoner: ({ now }) => (rosterEntryOf(now, "registrar") ? "" : " Major Brik goes free, and joins you."),
};
