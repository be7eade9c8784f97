import { execFile } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync } from "node:fs";
import { rm } from "node:fs/promises";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";

const DEBIAN_POSTGRES = "/usr/lib/postgresql";

/** The folder of Postgres's server programs: POSTGRES_BIN, or Debian's newest. */
export function findPostgres(): string | undefined {
  if (process.env.POSTGRES_BIN) return process.env.POSTGRES_BIN;
  const versions = existsSync(DEBIAN_POSTGRES) ? readdirSync(DEBIAN_POSTGRES) : [];
  return versions
    .sort((a, b) => Number(b) - Number(a))
    .map((version) => join(DEBIAN_POSTGRES, version, "bin"))
    .find((folder) => existsSync(join(folder, "initdb")));
}

/** Postgres refuses to run as root. */
async function run(program: string, ...args: string[]): Promise<string> {
  const [file = "", ...rest] = [
    ...(process.getuid?.() === 0 ? ["runuser", "-u", "postgres", "--"] : []),
    program,
  ];
  return (await promisify(execFile)(file, [...rest, ...args], { cwd: tmpdir() })).stdout.trim();
}

async function freePort(): Promise<number> {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address() as AddressInfo;
  await promisify(probe.close).call(probe);
  return port;
}

/** A Postgres of the test's own, so that it can be crashed. */
export class Cluster {
  private constructor(
    private readonly bin: string,
    private readonly folder: string,
    private readonly port: number,
  ) {}

  static async open(bin: string, parent: string = tmpdir()): Promise<Cluster> {
    const cluster = new Cluster(
      bin,
      await run("mktemp", "-d", join(parent, "postgres-XXXXXX")),
      await freePort(),
    );
    await run(
      join(bin, "initdb"),
      "-D",
      cluster.data,
      "-U",
      "postgres",
      "-A",
      "trust",
      "-E",
      "UTF8",
      "--no-sync",
    );
    await cluster.start();
    return cluster;
  }

  get url(): string {
    return `postgres://postgres@127.0.0.1:${this.port}/postgres`;
  }

  async start(): Promise<void> {
    const options = `-h 127.0.0.1 -p ${this.port} -k ${this.folder} -c min_wal_size=32MB -c max_wal_size=64MB`;
    await this.control("-l", join(this.folder, "log"), "-o", options, "start");
  }

  /** With no checkpoint, so that the next start is a crash recovery. */
  async crash(): Promise<void> {
    await this.control("-m", "immediate", "stop");
  }

  /** On a full disk, uses up the files that the log has ready, until Postgres needs a new one and panics. */
  async exhaustLog(): Promise<void> {
    const statement = "select pg_switch_wal(), pg_logical_emit_message(true, '', '')";
    const switchFile = () =>
      run(join(this.bin, "psql"), this.url, "-c", statement).then(
        () => true,
        () => false,
      );
    while (await switchFile());
  }

  /** As a supervisor would, whether Postgres has shut itself down or is trying to recover. */
  async revive(): Promise<void> {
    await this.crash().catch(() => undefined);
    await this.start();
  }

  async close(): Promise<void> {
    await this.crash().catch(() => undefined);
    await rm(this.folder, { recursive: true, force: true });
  }

  private get data(): string {
    return join(this.folder, "data");
  }

  private control(...args: string[]): Promise<string> {
    return run(join(this.bin, "pg_ctl"), "-D", this.data, "-w", ...args);
  }
}
