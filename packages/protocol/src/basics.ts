import { GAME_IDS } from "@feverline/rules/engine/game-ids";
import { z } from "zod";
import { LIMITS, MAX_SEATS } from "./limits.ts";

export const Id = z.string().regex(/^[\w-]{1,64}$/, "is not a valid id");
export const Token = z.string().regex(/^[\w-]{1,128}$/, "is not a valid token");
export const SeatIndex = z
  .int()
  .min(0)
  .max(MAX_SEATS - 1);
export const StateId = z.int32().min(0);
export const Timestamp = z.iso.datetime();

export const GameId = z.enum(GAME_IDS);
export type GameId = z.infer<typeof GameId>;

/** Control characters and lone surrogates, which can be neither shown nor stored. */
const UNPRINTABLE = /(?![\n\t])[\p{Cc}\p{Cs}]/u;
const VISIBLE = /[^\p{White_Space}\p{Default_Ignorable_Code_Point}]/u;

export function paragraph(maxLength: number): z.ZodString {
  return z
    .string()
    .trim()
    .max(maxLength, `is longer than ${maxLength} characters`)
    .refine((text) => VISIBLE.test(text), "is empty")
    .refine((text) => !UNPRINTABLE.test(text), "holds a character that cannot be shown");
}

export function line(maxLength: number): z.ZodString {
  return paragraph(maxLength).refine((text) => !/[\n\t]/.test(text), "must be one line");
}

export const Name = line(LIMITS.nameLength);
export const Title = line(LIMITS.titleLength);

/** Needed to create a table or a campaign, on a server that has one. */
export const Passphrase = z.string().max(200);

export const Person = z.object({ id: Id, name: z.string() });
export type Person = z.infer<typeof Person>;

export const Done = z.object({});

const Word = z
  .string()
  .max(200)
  .refine((text) => !UNPRINTABLE.test(text), "holds a character that cannot be shown");

/** The bounded shape of any command. The engine checks each command's own arguments. */
export const CommandShape = z
  .object({ do: Id })
  .catchall(z.union([Word, z.number(), z.boolean(), z.array(Word).max(64)]))
  .refine((command) => Object.keys(command).length <= 16, "has too many arguments");
export type CommandShape = z.infer<typeof CommandShape>;
