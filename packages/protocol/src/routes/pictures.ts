import { z } from "zod";
import { Id } from "../basics.ts";
import type { Route } from "../route.ts";

const MAX_SUBJECT_LENGTH = 300;

const Likeness = z.union([
  z.object({ svg: z.string(), alt: z.string() }),
  z.object({ character: z.string() }),
]);

export const pictureRoutes = {
  getPictures: {
    summary:
      "The pictures that a campaign has opened, or had opened by one of its games, for whoever may read its story. " +
      "Each is under its subject: `month:3`, `rule:` and an amendment's id, or `speaker:` and a card's speaker. " +
      "`only` names one. A picture that is sealed is left out, like one that does not exist.",
    input: z.strictObject({ groupId: Id, only: z.string().max(MAX_SUBJECT_LENGTH).optional() }),
    output: z.object({ pictures: z.record(z.string(), Likeness) }),
  },
} satisfies Record<string, Route>;
