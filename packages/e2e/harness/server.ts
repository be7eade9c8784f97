import { type ChildProcess, fork } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { CampaignRecord } from "@feverline/rules/campaign/record";
import type { State } from "@feverline/rules/engine/state";
import type { Settings } from "@feverline/server/settings";
import { createPostgresDatabase, POSTGRES_URL } from "@feverline/server/testing/database";

const CLIENT_DIR = join(import.meta.dirname, "../../../dist/client");
const FROM_SOURCE = join(import.meta.dirname, "server-process.ts");

/** How a match begins: dealt from a known seed, or at a given position. */
export type Opening = { seed: string } | { state: State };

/** Keeps its port and its data across restarts. Its database is its own: on TEST_DATABASE_URL, or embedded. */
export class TestServer {
  private readonly folder = mkdtempSync(join(tmpdir(), "feverline-e2e-"));
  private readonly settings: Partial<Settings>;
  private dropDatabase: (() => Promise<void>) | undefined;
  private child: ChildProcess | undefined;

  private constructor(
    settings: Partial<Settings>,
    private readonly program: string,
  ) {
    const dataDir = join(this.folder, "data");
    this.settings = {
      port: 0,
      dataDir,
      clientDir: CLIENT_DIR,
      logLevel: "error",
      botPaceMs: 50,
      // Somewhere far from midnight, so that the daily deal does not change during a run.
      timeZone: Math.abs(new Date().getUTCHours() - 12) < 6 ? "UTC" : "Etc/GMT+12",
      ...settings,
    };
  }

  static async open(settings: Partial<Settings> = {}, program = FROM_SOURCE): Promise<TestServer> {
    const server = new TestServer(settings, program);
    const { clientDir } = server.settings;
    if (clientDir && !existsSync(clientDir))
      throw new Error("The client is not built. Run `npm run build` first.");
    if (POSTGRES_URL && !settings.databaseUrl && !settings.dataDir) {
      const { url, drop } = await createPostgresDatabase(POSTGRES_URL);
      server.settings.databaseUrl = url;
      server.dropDatabase = drop;
    }
    await server.start();
    return server;
  }

  get url(): string {
    return `http://127.0.0.1:${this.settings.port}`;
  }

  /** Arranges the next game of a table or a campaign. Call it before the game starts. */
  arrange(id: string, opening: Opening): void {
    writeFileSync(join(this.folder, `${id}.json`), JSON.stringify(opening));
  }

  /** Moves a new campaign on to a later record, as if its games had been played. */
  async advance(campaignId: string, record: CampaignRecord): Promise<void> {
    if (!this.child) throw new Error("The server is not running.");
    const stored = once(this.child, "message");
    this.child.send([campaignId, record]);
    await stored;
  }

  /** Does nothing if it is running. */
  async start(): Promise<void> {
    if (this.child) return;
    const argument = JSON.stringify({ ...this.settings, openingsDir: this.folder });
    const child = fork(this.program, [argument], {
      execArgv: this.program === FROM_SOURCE ? ["--import", "tsx"] : [],
    });
    this.child = child;
    this.settings.port = await new Promise<number>((resolve, reject) => {
      child.once("message", resolve);
      child.once("exit", (code) => {
        this.child = undefined;
        reject(new Error(`The server exited with code ${code} before it was ready.`));
      });
    });
  }

  /** With SIGKILL, so that it saves nothing on the way out. */
  async kill(): Promise<void> {
    if (!this.child) return;
    const exited = once(this.child, "exit");
    this.child.kill("SIGKILL");
    await exited;
  }

  async restart(): Promise<void> {
    await this.kill();
    await this.start();
  }

  async close(): Promise<void> {
    await this.kill();
    await this.dropDatabase?.();
    rmSync(this.folder, { recursive: true, force: true });
  }
}
