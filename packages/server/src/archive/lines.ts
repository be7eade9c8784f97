import { createReadStream } from "node:fs";
import { open } from "node:fs/promises";
import { PassThrough, pipeline } from "node:stream";
import { createGunzip } from "node:zlib";
import { codeOf } from "../basics/failures.ts";
import { badFile } from "./files.ts";

export const CUT_SHORT = "The backup is cut short or damaged.";
export const NOT_A_BACKUP = "This is not a Feverline backup.";

const GZIP_MAGIC = 0x1f8b;
const HEADER_CHARACTERS = 4096;
/** Several times the longest line that any release writes: 500 records of a campaign's last month. */
const LINE_CHARACTERS = 2 ** 27;

async function isCompressed(file: string): Promise<boolean> {
  const handle = await open(file);
  const { buffer } = await handle.read(Buffer.alloc(2), 0, 2, 0).finally(() => handle.close());
  return buffer.readUInt16BE() === GZIP_MAGIC;
}

/**
 * A backup's lines, without the empty ones. Only a line feed ends one: from Node 24 `readline` splits at U+2028
 * too, which a name or a chat message may hold.
 */
export async function* linesOf(file: string): AsyncGenerator<string> {
  const decoder = (await isCompressed(file)) ? createGunzip() : new PassThrough();
  const input = pipeline(createReadStream(file), decoder, () => undefined).setEncoding("utf8");
  let line = "";
  let begun = false;
  // Empty lines count towards the next, or a file of nothing else would be read to its end.
  let characters = 0;
  try {
    for await (const chunk of input as AsyncIterable<string>) {
      characters += chunk.length;
      for (const [index, piece] of chunk.split("\n").entries()) {
        // `trim` takes a byte-order mark and a carriage return off too.
        if (index > 0 && line.trim()) {
          yield line.trim();
          begun = true;
          characters = 0;
        }
        line = index > 0 ? piece : line + piece;
      }
      if (characters > (begun ? LINE_CHARACTERS : HEADER_CHARACTERS))
        throw badFile(begun ? CUT_SHORT : NOT_A_BACKUP);
    }
    if (line.trim()) yield line.trim();
  } catch (error) {
    throw codeOf(error).startsWith("Z_") ? badFile(CUT_SHORT) : error;
  } finally {
    input.destroy();
  }
}
