import { z } from "zod";
import { Name, Person } from "../basics.ts";
import type { Route } from "../route.ts";

export const peopleRoutes = {
  getMe: {
    summary: "The person whose cookie came with the request, if any.",
    input: z.strictObject({}),
    output: z.object({
      person: Person.nullable(),
      /** The request had this server's cookie, and its session has been ended. */
      signedOut: z.literal(true).optional(),
    }),
  },
  setName: {
    summary: "Renames you. With no cookie, makes a new person and sets the cookie.",
    input: z.strictObject({ name: Name }),
    output: z.object({ person: Person }),
  },
} satisfies Record<string, Route>;
