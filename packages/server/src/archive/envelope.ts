import { LIMITS } from "@feverline/protocol/limits";
import { z } from "zod";
import { problem } from "../basics/problems.ts";
import { badFile, checksumOf } from "./files.ts";

const EXPORT_FORMAT = 1;
const Envelope = z.object({
  feverline: z.enum(["campaign", "match"]),
  format: z.int().min(1),
  content: z.looseObject({}),
  sha256: z.string(),
});
export type Envelope = z.infer<typeof Envelope>;

export const TOO_NEW = "The file was written by a newer Feverline. Upgrade this server to import it.";

export function seal(feverline: Envelope["feverline"], content: object): string {
  const envelope = { feverline, format: EXPORT_FORMAT, content, sha256: checksumOf(content) };
  return `${JSON.stringify(envelope, null, 1)}\n`;
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    if (/^\{\s*"feverline":\s*"backup"/.test(text))
      throw badFile("This is a backup of a whole server. Use restore.");
    const ours = /^\{\s*"feverline"/.test(text);
    throw badFile(ours ? "The file is cut short or damaged." : "This is not a Feverline export.");
  }
}

/** Checks the parts, and names the first fault with its path. */
export function parsePart<T>(schema: z.ZodType<T>, value: unknown, path: string): T {
  const parsed = schema.safeParse(value);
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  const place = [path, ...(issue?.path ?? [])].join(".").slice(0, 200);
  throw badFile(`The file is inconsistent at ${place}: ${issue?.message.slice(0, 200)}.`);
}

function matchesChecksum({ content, sha256 }: Envelope): boolean {
  try {
    return checksumOf(content) === sha256;
  } catch {
    // Nested more deeply than the stack allows.
    return false;
  }
}

export function unseal(text: string, maxBytes: number = LIMITS.importBytes): Envelope {
  if (Buffer.byteLength(text) > maxBytes) throw problem("too-large", "The file is too large to import.");
  // `trim` takes a byte-order mark off too.
  const json = parseJson(text.trim());
  const head = Envelope.pick({ feverline: true, format: true }).safeParse(json);
  if (!head.success) throw badFile("This is not a Feverline export.");
  if (head.data.format > EXPORT_FORMAT) throw badFile(TOO_NEW);
  const envelope = parsePart(Envelope, json, "file");
  if (!matchesChecksum(envelope)) throw badFile("The file does not match its checksum: it has been changed.");
  return envelope;
}
