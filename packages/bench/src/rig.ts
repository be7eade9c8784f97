import { createPostgresDatabase } from "@feverline/server/testing/database";
import { ServerProcess } from "./server-process.ts";

/** Starts servers, each on a database of its own that is dropped afterwards. */
export class Rig {
  private readonly cleanUps: (() => Promise<void>)[] = [];

  constructor(
    private readonly postgresUrl: string,
    private readonly nodeFlags: readonly string[],
  ) {}

  /** `asShipped` keeps the default limits. */
  async start(name: "feverline" | "baseline", { asShipped = false } = {}): Promise<ServerProcess> {
    const database = await createPostgresDatabase(this.postgresUrl);
    this.cleanUps.push(database.drop);
    const server = await ServerProcess.start(
      name,
      database.url,
      this.nodeFlags,
      asShipped ? ["--as-shipped"] : [],
    );
    this.cleanUps.push(() => server.stop());
    return server;
  }

  async clear(): Promise<void> {
    for (const cleanUp of this.cleanUps.splice(0).reverse()) await cleanUp();
  }
}
