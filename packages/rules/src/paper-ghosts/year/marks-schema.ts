import { z } from "zod";
import { ContentId, Count, cityOn, contentOf, listOf, WrittenName } from "../../campaign/record-schema.ts";
import { InquirySchema } from "../inquiry/schema.ts";
import { AFFILIATIONS, world1961 } from "../map.ts";
import { COVER_SPACES, MAX_SURVEILLANCE } from "../state.ts";
import { ghostYear } from "./campaign-game.ts";
import type { GhostMarks } from "./marks.ts";

const City = cityOn(world1961);
const Content = contentOf(ghostYear.definition);
const Ids = listOf(Content);

const Alias = z.strictObject({
  id: ContentId,
  character: Content.nullable(),
  name: WrittenName,
  face: listOf(ContentId),
  ability: Content.nullable(),
  assets: Ids,
  liabilities: Ids,
  revealed: listOf(z.enum(COVER_SPACES)),
  concealed: Count,
});

export const GhostMarksSchema: z.ZodType<GhostMarks> = z.strictObject({
  hands: z.enum(["open", "private"]),
  surveillance: z.record(City, Count.max(MAX_SURVEILLANCE)),
  affiliations: z.record(City, z.enum(AFFILIATIONS)),
  permanent: listOf(City),
  aliases: listOf(Alias),
  aliasLimit: Count,
  catalogue: Ids,
  budget: Count,
  burns: listOf(z.strictObject({ alias: ContentId, name: WrittenName, city: City })),
  inquiry: InquirySchema.optional(),
});
