import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";

/** A folder that lasts as long as the test. */
export function scratchFolder(): string {
  const path = mkdtempSync(join(tmpdir(), "feverline-"));
  onTestFinished(() => rmSync(path, { recursive: true, force: true }));
  return path;
}
