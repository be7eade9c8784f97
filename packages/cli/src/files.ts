import { readFile } from "node:fs/promises";

const FAULTS: Record<string, string> = {
  ENOENT: "there is no such file",
  EISDIR: "it is a folder, not a file",
  EEXIST: "there is a file of that name",
  EACCES: "you may not use it",
  ENOSPC: "the disk is full",
};

export function describeFileError(error: NodeJS.ErrnoException): string {
  return FAULTS[error.code ?? ""] ?? error.message;
}

export async function readText(file: string): Promise<string> {
  const bytes = await readFile(file);
  // Windows PowerShell writes UTF-16 by default.
  const isUtf16 = bytes[0] === 0xff && bytes[1] === 0xfe;
  return bytes.toString(isUtf16 ? "utf16le" : "utf8");
}
