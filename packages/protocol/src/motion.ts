import { z } from "zod";
import { Id, Person, SeatIndex, Timestamp } from "./basics.ts";

/** A vote that is open at a table or in a campaign. It is carried by more than half of its voters. */
export const Motion = z.object({
  id: Id,
  kind: z.enum(["seat", "host", "concede"]),
  by: Person,
  /** Whose seat or role would be taken. Their "no" ends the vote. */
  about: Person.nullable(),
  seat: SeatIndex.nullable(),
  /** Who would get it. For a seat, `null` is a bot. */
  to: Person.nullable(),
  voters: z.array(Id),
  ayes: z.array(Id),
  noes: z.array(Id),
  openedAt: Timestamp.optional(),
  /** It has its majority, and takes effect then unless the person it is about has come back. */
  waitsUntil: Timestamp.optional(),
});
export type Motion = z.infer<typeof Motion>;
