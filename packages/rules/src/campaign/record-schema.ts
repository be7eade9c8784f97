import { z } from "zod";
import { CAMPAIGN_GAME_IDS } from "../engine/game-ids.ts";
import type { Board } from "../map/board.ts";
import type { PortableRecord } from "./adopt.ts";
import { MAX_NAME_LENGTH } from "./proposals.ts";
import { MONTHS, TRIES_PER_MONTH } from "./record.ts";

const MAX_TEXT_LENGTH = 5000;
const MAX_ITEMS = 200;
const MAX_JOURNAL_CARDS = 2000;

export const ContentId = z.string().regex(/^(?!__proto__$)[\w.:/-]{1,100}$/, "is not a valid id");
/** A name's limit counts characters, and each can take two UTF-16 units. */
export const WrittenName = z.string().max(2 * MAX_NAME_LENGTH);
export const Count = z.int().min(0).max(1e6);
const Text = z.string().max(MAX_TEXT_LENGTH);

export function listOf<T extends z.ZodType>(item: T): z.ZodArray<T> {
  return z.array(item).max(MAX_ITEMS);
}

export function cityOn(board: Board): z.ZodString {
  return z.string().refine((id) => board.byId.has(id), "is not a city of this game");
}

interface Part {
  id: string;
  eventCards?: object;
}

/** The id of one of a game's modules or event cards. */
export function contentOf({
  base,
  optional,
}: {
  base: readonly Part[];
  optional: readonly Part[];
}): z.ZodString {
  const known = new Set(
    [...base, ...optional].flatMap(({ id, eventCards = {} }) => [id, ...Object.keys(eventCards)]),
  );
  return z.string().refine((id) => known.has(id), "is not part of this game");
}

const Ids = listOf(ContentId);
const When = { month: z.int().min(1).max(MONTHS), attempt: z.int().min(1).max(TRIES_PER_MONTH) };

const GameResult = z.strictObject({
  ...When,
  outcome: z.enum(["won", "lost", "clean", "mixed", "blown"]),
  reason: z.enum(["cures", "objectives", "outbreaks", "cases", "cards", "agents", "incidents", "conceded"]),
  completed: Ids,
  cast: Ids.optional(),
});

const Annal = z.strictObject({
  kind: ContentId,
  game: Count,
  month: When.month,
  turn: Count,
  city: ContentId.nullable(),
  character: ContentId.nullable(),
  about: Text.optional(),
});

const Standing = z.strictObject({
  edition: z.int().min(1).optional(),
  ...When,
  funding: Count,
  events: Ids,
  funded: Ids,
  roster: listOf(z.strictObject({ id: ContentId, name: WrittenName, retired: z.boolean() })),
  amendments: listOf(
    z.strictObject({
      id: ContentId,
      letter: z.string().max(2),
      title: Text,
      text: Text,
      inForce: z.boolean(),
    }),
  ),
  files: Ids,
  crates: Ids,
  reserve: Ids,
  slots: z.strictObject({
    amendments: Count.max(MAX_ITEMS),
    files: Count.max(MAX_ITEMS),
    crates: Count.max(MAX_ITEMS),
  }),
  flags: z.record(ContentId, Text),
  results: listOf(GameResult),
  annals: z.array(Annal).max(MAX_JOURNAL_CARDS).optional(),
  bookmark: ContentId.nullable(),
  away: z.array(Count).max(0),
  ending: z
    .strictObject({
      id: ContentId.nullable(),
      score: z.number(),
      lines: listOf(z.strictObject({ label: Text, points: z.number() })),
    })
    .nullable(),
});

const date = z.iso.datetime();
const CalendarEntry = z.discriminatedUnion("kind", [
  GameResult.extend({
    kind: z.literal("game"),
    date,
    people: listOf(WrittenName),
    characters: listOf(WrittenName),
    funding: Count,
  }),
  z.strictObject({ kind: z.literal("correction"), date, ...When, from: Count, to: Count }),
]);

const JournalCard = z.strictObject({
  id: ContentId,
  kind: z.enum([
    "story",
    "reversal",
    "briefing",
    "debrief",
    "bonus",
    "file",
    "crate",
    "amendment",
    "epilogue",
  ]),
  label: Text.optional(),
  title: Text,
  speaker: Text.optional(),
  text: Text,
  rule: Text.optional(),
  status: z.enum(["complete", "failed"]).optional(),
  chosen: Text.optional(),
  subject: ContentId.optional(),
  game: Count,
});

const Choice = z.strictObject({
  picks: Ids,
  details: Ids,
  text: WrittenName.nullable(),
  question: z.strictObject({
    topic: ContentId,
    count: Count,
    owner: Count.nullable(),
    about: z.record(ContentId, z.union([Text, z.number()])).optional(),
    options: listOf(
      z.strictObject({
        id: ContentId,
        kind: ContentId.optional(),
        label: Text.optional(),
        detail: Text.optional(),
        city: ContentId.optional(),
        cost: z.number().optional(),
        parts: listOf(z.strictObject({ name: ContentId, values: Ids })).optional(),
        write: Text.optional(),
      }),
    ),
  }),
});

/** The shape of a record of the current format that comes from outside, given that of its game's marks. */
export function portableRecordSchema<W>(marks: z.ZodType<W>): z.ZodType<PortableRecord<W>> {
  return z.strictObject({
    format: z.int(),
    game: z.enum(CAMPAIGN_GAME_IDS),
    campaign: Standing,
    marks,
    checkpoint: z.strictObject({ marks, choices: listOf(Choice).optional() }).nullable(),
    calendar: z.array(CalendarEntry).max(MAX_JOURNAL_CARDS),
    journal: z.array(JournalCard).max(MAX_JOURNAL_CARDS),
  }) as z.ZodType<PortableRecord<W>>;
}
