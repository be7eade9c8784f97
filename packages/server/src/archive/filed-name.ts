import { Name } from "@feverline/protocol/basics";
import { LIMITS } from "@feverline/protocol/limits";
import { z } from "zod";

/** A file has a person's name as their group knew it, so a long one may have a number that it has no room for. */
export const FiledName = z
  .string()
  .transform((name) => (name.length > LIMITS.nameLength ? name.replace(/ \(\d+\)$/, "") : name))
  .pipe(Name);
