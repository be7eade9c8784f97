import { readFile } from "node:fs/promises";
import { promisify } from "node:util";
import { gunzip } from "node:zlib";

const UNPACKED_BYTES = 2 ** 28;

const FAULTS: Record<string, string> = {
  ENOENT: "there is no such file",
  EISDIR: "it is a folder, not a file",
  EEXIST: "there is a file of that name",
  EACCES: "you may not use it",
  ENOSPC: "the disk is full",
  ABORT_ERR: "interrupted, and not written",
  Z_BUF_ERROR: "it is cut short or damaged",
  Z_DATA_ERROR: "it is cut short or damaged",
  ERR_BUFFER_TOO_LARGE: "it is too large once unpacked",
};

export function describeFileError(error: NodeJS.ErrnoException): string {
  return FAULTS[error.code ?? ""] ?? error.message;
}

/** Unpacks a file that is compressed, whatever its name. */
export async function readText(file: string): Promise<string> {
  const stored = await readFile(file);
  const isGzip = stored[0] === 0x1f && stored[1] === 0x8b;
  const bytes = isGzip ? await promisify(gunzip)(stored, { maxOutputLength: UNPACKED_BYTES }) : stored;
  // Windows PowerShell writes UTF-16 by default.
  const isUtf16 = bytes[0] === 0xff && bytes[1] === 0xfe;
  return bytes.toString(isUtf16 ? "utf16le" : "utf8");
}
