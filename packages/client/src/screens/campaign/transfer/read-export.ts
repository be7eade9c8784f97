import { LIMITS } from "@feverline/protocol/limits";
import { t } from "./messages.ts";

/** The text of an export, which the `feverline` command may have compressed. */
export async function readExport(file: Blob): Promise<string> {
  const [first, second] = new Uint8Array(await file.slice(0, 2).arrayBuffer());
  const isGzip = first === 0x1f && second === 0x8b;
  const reader = (
    isGzip ? file.stream().pipeThrough(new DecompressionStream("gzip")) : file.stream()
  ).getReader();
  const chunks: BlobPart[] = [];
  for (let bytes = 0; bytes <= LIMITS.importBytes; ) {
    const { value } = await reader.read().catch(() => Promise.reject(new Error(t("import.damaged"))));
    if (!value) return new Blob(chunks).text();
    chunks.push(value);
    bytes += value.length;
  }
  await reader.cancel();
  throw new Error(t("import.large"));
}
