import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Relay } from "@feverline/server/testing/relay";
import { SmallDisk } from "@feverline/server/testing/small-disk";
import { TestServer } from "../harness/server.ts";
import { BUNDLE_DIR, bundleServer } from "./bundle.ts";
import { Cluster } from "./cluster.ts";

const DISK_MB = 400;
const SETTINGS = {
  logLevel: process.env.FAULT_LOG ?? "silent",
  sweepMs: 500,
  databaseWaitMs: 3000,
  clientDir: undefined,
};

/** The servers under test, and what they stand on. */
export class Rig {
  readonly nodes: TestServer[] = [];
  /** Each node reaches Postgres through its own. */
  readonly relays: Relay[] = [];
  cluster: Cluster | undefined;
  /** Holds the database, where the test may mount one. */
  readonly disk = SmallDisk.mount(DISK_MB);
  readonly scratch = mkdtempSync(join(tmpdir(), "feverline-faults-"));
  readonly dataDir = join(this.disk?.folder ?? this.scratch, "data");

  async startOnPostgres(bin: string): Promise<void> {
    this.cluster = await Cluster.open(bin, this.disk?.folder ?? tmpdir());
    this.relays.push(await Relay.open(this.cluster.url), await Relay.open(this.cluster.url));
    const program = await bundleServer();
    // Together, so that they also race to migrate.
    const opening = this.relays.map(({ url }) => TestServer.open({ ...SETTINGS, databaseUrl: url }, program));
    this.nodes.push(...(await Promise.all(opening)));
  }

  async startEmbedded(): Promise<void> {
    this.nodes.push(await TestServer.open({ ...SETTINGS, dataDir: this.dataDir }, await bundleServer()));
  }

  async close(): Promise<void> {
    for (const part of [...this.nodes, ...this.relays]) await part.close();
    await this.cluster?.close();
    this.disk?.unmount();
    for (const folder of [this.scratch, BUNDLE_DIR]) rmSync(folder, { recursive: true, force: true });
  }
}
