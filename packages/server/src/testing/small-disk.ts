import { spawnSync } from "node:child_process";
import { mkdtempSync, rmdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** A real file system that a test can fill. */
export class SmallDisk {
  private constructor(readonly folder: string) {}

  /** Gives nothing where this user may not mount one: it takes root, on Linux. */
  static mount(megabytes: number): SmallDisk | undefined {
    if (process.platform !== "linux" || process.getuid?.() !== 0) return undefined;
    const folder = mkdtempSync(join(tmpdir(), "feverline-disk-"));
    const { status } = spawnSync("mount", ["-t", "tmpfs", "-o", `size=${megabytes}m`, "tmpfs", folder]);
    if (status === 0) return new SmallDisk(folder);
    rmdirSync(folder);
    return undefined;
  }

  /** To the last byte, which is when `dd` fails. */
  fill(): void {
    spawnSync("dd", ["if=/dev/zero", `of=${join(this.folder, "filler")}`, "bs=1M"]);
  }

  empty(): void {
    rmSync(join(this.folder, "filler"), { force: true });
  }

  unmount(): void {
    spawnSync("umount", ["--lazy", this.folder]);
    rmdirSync(this.folder);
  }
}
