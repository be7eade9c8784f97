import { z } from "zod";
import { Count, cityOn, contentOf, listOf, WrittenName } from "../campaign/record-schema.ts";
import { world } from "../map/world.ts";
import { STRAINS } from "../outbreak/strains.ts";
import { yearGame } from "./campaign.ts";
import { MAX_PANIC } from "./panic.ts";
import type { WorldMarks } from "./state.ts";
import { LANDMARKS, ORDERS, type Traces } from "./traces.ts";
import { WEAKNESSES } from "./weaknesses.ts";

const City = cityOn(world);
const Strain = z.enum(STRAINS);
const Content = contentOf(yearGame.definition);
const Ids = listOf(Content);

const TracesSchema: z.ZodType<Traces> = z.strictObject({
  helpers: z.record(City, WrittenName),
  grudges: listOf(z.strictObject({ city: City, character: Content })),
  landmarks: listOf(z.strictObject({ piece: z.enum(LANDMARKS), city: City, name: WrittenName.nullable() })),
  lines: listOf(z.strictObject({ kind: z.enum(["river", "flyway"]), from: City, to: City })),
  home: City.nullable(),
  orders: z.partialRecord(Strain, z.enum(ORDERS)),
  scandal: Count.nullable(),
  reckoning: listOf(Count),
});

export const WorldMarksSchema: z.ZodType<WorldMarks> = z.strictObject({
  panic: z.record(City, Count.max(MAX_PANIC)),
  startingLabs: listOf(City),
  standingEvents: z.record(City, Content),
  weaknesses: z.partialRecord(Strain, listOf(z.enum(WEAKNESSES))),
  care: z.record(City, Count),
  scarSites: listOf(City),
  sheets: z.record(Content, z.strictObject({ scars: Ids, upgrades: Ids })),
  strainNames: z.partialRecord(Strain, WrittenName),
  laterUpgrades: Ids,
  settings: z.strictObject({ epidemics: z.literal([4, 5, 6]), hands: z.enum(["open", "private"]) }),
  lastGame: z.strictObject({ labs: listOf(City), eradicated: listOf(Strain), characters: Ids }),
  traces: TracesSchema.optional(),
});
