import { type Annal, type AnnalKind, note, recall } from "../../campaign/annals.ts";
import type { Vocabulary } from "../../campaign/game.ts";
import type { NoFields } from "../../engine/vocabulary.ts";
import { RIGHT_PAGE } from "../ledger-entries.ts";
import { panicAt } from "../panic.ts";
import { placePiece } from "../pieces.ts";
import type { YearScene, YearState } from "../state.ts";
import { tracesOf } from "../traces.ts";
import { subjectNamed } from "./subjects.ts";

declare module "../../campaign/story.ts" {
  interface Effects {
    /** The ledger's worst entry becomes the subject `scandal`. */
    "find-scandal": NoFields;
    /** The three worst that are still secret become the subjects `entry-1` to `entry-3`. */
    "draw-up-reckoning": NoFields;
    "settle-entry": { entry: string; as: "read-out" | "withheld" };
    /** A rumour starts in the city of each entry that was withheld, whoever lives there. */
    "old-news": NoFields;
  }
}

const ENTRIES_RECKONED = 3;

/** How far the team itself was to blame. The panic that the city now has is added. */
const BLAME: Partial<Record<AnnalKind, number>> = {
  spoiled: 5,
  "walked-out": 4,
  "promise-broken": 4,
  "left-behind": 2,
  "crowd-unfollowed": 3,
  "rumour-unanswered": 3,
  "lab-lost": 1,
};

/** The right-hand entries that nobody has owned up to, by their index in the annals: the worst first, and of those the latest. */
function worstFirst({ now }: YearScene): number[] {
  const annals = now.campaign?.annals ?? [];
  const isOwned = ({ kind, city }: Annal, index: number): boolean =>
    (kind === "promise-broken" &&
      annals.slice(index).some((one) => one.kind === "owned-up" && one.city === city)) ||
    (kind === "rumour-unanswered" &&
      annals.some((one) => one.kind === "rumour-answered" && one.city === city));
  return annals
    .flatMap((annal, index) =>
      RIGHT_PAGE.includes(annal.kind) && annal.city !== null && !isOwned(annal, index)
        ? { index, harm: (BLAME[annal.kind] ?? 0) + panicAt(now, annal.city) }
        : [],
    )
    .sort((a, b) => b.harm - a.harm || b.index - a.index)
    .map(({ index }) => index);
}

/** No two are of one city, nor of one kind while there is another to be had. */
function reckoningOf(scene: YearScene): number[] {
  const annals = scene.now.campaign?.annals ?? [];
  const { scandal } = tracesOf(scene.now);
  const chosen: number[] = [];
  for (const anyKind of [false, true]) {
    for (const index of worstFirst(scene)) {
      const shares = (field: "city" | "kind", other: number | null): boolean =>
        annals[other ?? -1]?.[field] === annals[index]?.[field];
      const clashes = chosen.some((other) => shares("city", other) || (!anyKind && shares("kind", other)));
      if (chosen.length < ENTRIES_RECKONED && !clashes && !shares("city", scandal)) chosen.push(index);
    }
  }
  return chosen.sort((a, b) => a - b);
}

export const reckoningEffects: Vocabulary<YearState>["effects"] = {
  "find-scandal": {
    apply(play) {
      tracesOf(play.now).scandal = worstFirst(play)[0] ?? null;
      const entry = subjectNamed(play.now, "scandal");
      if (entry)
        note(play, { kind: "scandal", city: entry.city, character: entry.character, about: entry.kind });
    },
  },
  "draw-up-reckoning": {
    apply(play) {
      tracesOf(play.now).reckoning = reckoningOf(play);
    },
  },
  "settle-entry": {
    apply(play, { entry: name, as }) {
      const entry = subjectNamed(play.now, name);
      if (entry) note(play, { kind: as, city: entry.city, character: entry.character, about: entry.kind });
    },
  },
  "old-news": {
    apply(play) {
      for (const { city } of recall(play.now, { kinds: ["withheld"] }))
        if (city) placePiece(play, "rumour", city);
    },
  },
};
