import type { AnnalKind, Memory } from "@feverline/rules/campaign/annals";
import type { Story } from "@feverline/rules/campaign/story";
import { LEFT_PAGE, RIGHT_PAGE } from "@feverline/rules/long-year/ledger-entries";
import { scarModules } from "@feverline/rules/long-year/traits/scars";
import { BROKEN, REASONS } from "./calls.ts";

type Memories = NonNullable<Story["memories"]>;

/** A memory of each kind, named for it with this prefix. */
function each(prefix: string, scope: Omit<Memories[string], "kinds">, kinds: readonly AnnalKind[]): Memories {
  return Object.fromEntries(kinds.map((kind) => [prefix + kind, { kinds: [kind], ...scope }]));
}

function about(
  kind: AnnalKind,
  values: readonly string[],
  scope: Partial<Memory> = {},
  prefix = "",
): Memories {
  return Object.fromEntries(
    values.map((value) => [`${prefix}${kind}-${value}`, { kinds: [kind], about: value, ...scope }]),
  );
}

const SCARS = scarModules.map(({ id }) => id);

/** A bare kind is the year's latest. `game-` is of the last game, `month-` of this month, `their-` of `{them}`. */
export const memories: Memories = {
  ...each("", {}, [
    ...LEFT_PAGE,
    ...RIGHT_PAGE,
    "outbreak",
    "cured",
    "scarred",
    "retired",
    "first-call",
    "call-refused",
    "trusted",
    "clinic-kept",
    "mast-kept",
    "river-used",
    "river-kept",
    "rumour-answered",
    "flyway-kept",
    "flooded",
    "handed-over",
    "outbreak-averted",
    "scandal",
    "read-out",
    "withheld",
    "lab-shut",
    "surveyed",
  ]),
  ...each("first-", { pick: "first" }, [
    "cured",
    "outbreak",
    "promise-kept",
    "clinic-kept",
    "landed",
    "withheld",
  ]),
  ...each("game-", { within: "last-game" }, [
    "cured",
    "outbreak",
    "scarred",
    "walked-out",
    "lab-lost",
    "eradicated",
    "flock-netted",
    "promise-broken",
    "owned-up",
    "rumour-answered",
    "rumour-unanswered",
    "landed",
    "delivered",
    "spoiled",
    "crowd-met",
    "outbreak-averted",
    "beacon-lit",
    "key-housed",
  ]),
  ...each("month-", { within: "this-month" }, ["cured", "outbreak", "rumour-answered", "rumour-unanswered"]),
  ...each("their-", { theirs: true }, ["retired"]),
  ...about("scarred", SCARS),
  ...about("scarred", SCARS, { within: "last-game" }, "game-"),
  ...about("scarred", SCARS, { within: "last-game", pick: "first" }, "game-first-"),
  ...about("promise-broken", Object.keys(BROKEN)),
  ...about("called", Object.keys(REASONS)),
  "game-first-outbreak": { kinds: ["outbreak"], within: "last-game", pick: "first" },
  "old-lab-lost": { kinds: ["lab-lost"], city: "atlanta", pick: "first" },
  "worst-hit": { kinds: ["outbreak"], pick: "commonest-city" },
  "left-page": { kinds: LEFT_PAGE },
  "right-page": { kinds: RIGHT_PAGE },
};
