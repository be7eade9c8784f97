import { z } from "zod";
import { Id, line, Person, Timestamp } from "./basics.ts";
import { LIMITS } from "./limits.ts";

export const NightAnswer = z.enum(["yes", "maybe", "no"]);
export type NightAnswer = z.infer<typeof NightAnswer>;

export function isKnownZone(timeZone: string): boolean {
  try {
    return Boolean(new Intl.DateTimeFormat("en", { timeZone }));
  } catch {
    return false;
  }
}

export const TimeZone = z
  .string()
  .refine(
    (zone) => /^[A-Za-z][\w+/-]{0,63}$/.test(zone) && isKnownZone(zone),
    "is not a time zone that this server knows, such as Europe/Lisbon",
  );

export const NightNote = line(LIMITS.nightNoteLength);

export const ProposedTime = z.object({
  id: Id,
  startsAt: Timestamp,
  note: z.string().nullable(),
  /** `null` if they have left, or the time came with an import. */
  by: Person.nullable(),
  answers: z.array(z.object({ personId: Id, answer: NightAnswer })),
});
export type ProposedTime = z.infer<typeof ProposedTime>;

/** When a campaign's group will meet next, and when it might. Whatever has passed is left out. */
export const NightPlan = z.object({
  /** The chosen time. It stays until `endsAt`, even if it was cancelled. */
  night: ProposedTime.extend({
    endsAt: Timestamp,
    cancelled: z.boolean(),
    /** Who last chose, moved or cancelled it. */
    changedBy: Person.nullable(),
  }).nullable(),
  /** The other times, earliest first. */
  times: z.array(ProposedTime),
  /** Those that you have not answered, but for any that were passed over when the night was chosen. */
  timesToAnswer: z.int(),
});
export type NightPlan = z.infer<typeof NightPlan>;

/** What a member's list of campaigns says of each one's game night. */
export const NightSummary = NightPlan.pick({ timesToAnswer: true }).extend({ nightAt: Timestamp.nullable() });
export type NightSummary = z.infer<typeof NightSummary>;
