import { z } from "zod";
import { ContentId, Count, cityOn, listOf, WrittenName } from "../campaign/record-schema.ts";
import { world } from "../map/world.ts";
import { STRAINS } from "../outbreak/strains.ts";
import { MAX_PANIC } from "./panic.ts";
import type { WorldMarks } from "./state.ts";

const City = cityOn(world);
const Strain = z.enum(STRAINS);
const Ids = listOf(ContentId);

export const WorldMarksSchema: z.ZodType<WorldMarks> = z.strictObject({
  panic: z.record(City, Count.max(MAX_PANIC)),
  startingLabs: listOf(City),
  standingEvents: z.record(City, ContentId),
  weaknesses: z.partialRecord(Strain, Ids),
  care: z.record(City, Count),
  scarSites: listOf(City),
  sheets: z.record(ContentId, z.strictObject({ scars: Ids, upgrades: Ids })),
  strainNames: z.partialRecord(Strain, WrittenName),
  laterUpgrades: Ids,
  settings: z.strictObject({ epidemics: z.literal([4, 5, 6]), hands: z.enum(["open", "private"]) }),
  lastGame: z.strictObject({ labs: listOf(City), eradicated: listOf(Strain), characters: Ids }),
});
