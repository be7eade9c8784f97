import { z } from "zod";
import { Id, Passphrase, StateId } from "../basics.ts";
import type { Route } from "../route.ts";
import { Future, Table } from "../table.ts";

export const dealRoutes = {
  tryFrom: {
    summary:
      "Opens a table at a state of a finished game of Rapid Response. Bots keep their seats, and you keep " +
      "yours. With `alone` you take all the others too.",
    input: z.strictObject({
      tableId: Id,
      stateID: StateId,
      future: Future,
      alone: z.boolean().optional(),
      passphrase: Passphrase.optional(),
    }),
    output: Table,
  },
} satisfies Record<string, Route>;
