import { z } from "zod";
import { Id, Passphrase, StateId } from "../basics.ts";
import { Daily, Day, Sighting, TableDeal } from "../deals.ts";
import type { Route } from "../route.ts";
import { Future, Table, TableOptions } from "../table.ts";

const AtTable = z.strictObject({ tableId: Id });
const AtDeal = z.strictObject({ code: z.string().max(1000) });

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
  getTableDeal: {
    summary: "Who of a table's players had seen its deal before, and whether a daily game is ranked.",
    input: AtTable,
    output: TableDeal,
  },
  getDealLink: {
    summary:
      "The code of a finished game's deal, whose page is `/deals/<code>`. A daily deal has none while it is a secret.",
    input: AtTable,
    output: z.object({ code: z.string() }),
  },
  previewDeal: {
    summary:
      "The game that a deal's code sets up, with a character for each seat, and how you have seen it before.",
    input: AtDeal,
    output: z.object({
      epidemics: TableOptions.shape.epidemics,
      hands: TableOptions.shape.hands.unwrap(),
      characters: z.array(Id),
      seen: Sighting.nullable(),
    }),
  },
  playDeal: {
    summary: "Opens a table that will be dealt a code's cards, with you as its host.",
    input: AtDeal.extend({ passphrase: Passphrase.optional() }),
    output: Table,
  },
  getDaily: {
    summary: "The daily deal's results for today or an earlier day, as far as you may know them.",
    input: z.strictObject({ day: Day.optional() }),
    output: Daily,
  },
  playDaily: {
    summary: "Opens a table for the daily deal, or gives the one that you host and have not started.",
    input: z.strictObject({ passphrase: Passphrase.optional() }),
    output: Table,
  },
  setDailyNamed: {
    summary:
      "Shows or hides your name, and with it your game's replay, in the results of a day that you played.",
    input: z.strictObject({ day: Day, named: z.boolean() }),
    output: Daily,
  },
} satisfies Record<string, Route>;
