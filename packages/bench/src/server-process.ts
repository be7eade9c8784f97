import { type ChildProcess, fork } from "node:child_process";
import { once } from "node:events";

export interface Usage {
  cpuMs: number;
  peakMemoryMb: number;
  /** `null` for the baseline, which keeps none. */
  tablesInMemory: number | null;
}

/** For the server's side: says that it is ready, and from then on answers each message with its usage. */
export function serveBenchmark(port: number, tablesInMemory: () => number | null): void {
  process.on("disconnect", () => process.exit());
  process.on("message", () => {
    const { userCPUTime, systemCPUTime, maxRSS } = process.resourceUsage();
    const cpuMs = (userCPUTime + systemCPUTime) / 1000;
    process.send?.({
      cpuMs,
      peakMemoryMb: (maxRSS * 1024) / 1e6,
      tablesInMemory: tablesInMemory(),
    } satisfies Usage);
  });
  process.send?.(port);
}

export class ServerProcess {
  private asked: Promise<unknown> = Promise.resolve();

  private constructor(
    private readonly child: ChildProcess,
    readonly port: number,
    readonly databaseUrl: string,
  ) {}

  static async start(
    name: string,
    databaseUrl: string,
    nodeFlags: readonly string[],
    flags: readonly string[],
  ): Promise<ServerProcess> {
    const child = fork(new URL(`${name}-process.js`, import.meta.url), flags, {
      env: { ...process.env, NODE_ENV: "production", DATABASE_URL: databaseUrl },
      execArgv: [...nodeFlags],
      // Standard output is for the results.
      stdio: ["ignore", process.stderr, process.stderr, "ipc"],
    });
    const port = await new Promise<number>((resolve, reject) => {
      child
        .once("message", resolve)
        .once("exit", () => reject(new Error(`The ${name} server did not start.`)));
    });
    return new ServerProcess(child, port, databaseUrl);
  }

  /** Resolves once the server has taken the message in. */
  tell(message: object = {}): Promise<Usage> {
    const answer = this.asked.then(async () => {
      this.child.send(message);
      const [usage] = await once(this.child, "message");
      return usage as Usage;
    });
    this.asked = answer;
    return answer;
  }

  async stop(): Promise<void> {
    if (this.child.exitCode !== null) return;
    this.child.disconnect();
    await once(this.child, "exit");
  }
}
